// Advice is data until a report is assembled, so that the command can name a flag where the page names a button.

/** A step that the user takes with Cardlens itself. */
export type Action =
  | { kind: "give-credentials" }
  | { kind: "allow-origin"; origin: string }
  | { kind: "allow-more-time" }
  | { kind: "send-plain" }
  | { kind: "apply-live-fix"; title: string }
  | { kind: "apply-fix"; title: string }
  | { kind: "run-live-check" }
  | { kind: "convert-for-both" }
  | { kind: "convert-for-legacy" }
  | { kind: "upgrade-to-current" }
  | { kind: "state-versions" }
  | { kind: "save-repaired-card" }
  | { kind: "save-card-for-both" }
  | { kind: "check-each" }
  | { kind: "fetch-address" }
  | { kind: "give-key" }
  | { kind: "sign-card" };

/** Sentences and actions, in order. A sentence is for a step outside Cardlens, and names no flag and no button. */
export type Advice = string | Action | undefined | readonly Advice[];

/** A sentence for every action. An empty one means that the action is not on offer there. */
export type Wording = { [Kind in Action["kind"]]: (action: Extract<Action, { kind: Kind }>) => string };

/** The shell empties a file before the command runs, so the command must not write to a card that the user may have. */
const savingWith = (further: string): string =>
  `First run \`cardlens fix --suggested CARD${further} > new-card.json\`, with the agent's address for CARD. Fill in any placeholder, and rename the file to agent-card.json. That file no longer follows your code, so keep it up to date.`;

/** Reports are worded for the command unless the page passes its own table. */
export const COMMAND_WORDING: Wording = {
  "give-credentials": () =>
    "Give credentials with --header, or with --query or --client-credentials if the card asks for those.",
  "allow-origin": ({ origin }) => `If you trust that origin, add --allow-origin ${origin}.`,
  "allow-more-time": () => "If the agent needs longer, raise --timeout.",
  "send-plain": () => "Use --send-as plain.",
  "apply-live-fix": ({ title }) => `${title}, as \`cardlens fix --live\` does.`,
  "apply-fix": ({ title }) => `${title}.`,
  "run-live-check": () => "Add --live to look for the address that answers.",
  "convert-for-both": () => "`cardlens convert --to both` lists both versions in the card.",
  "convert-for-legacy": () => "`cardlens convert --to 0.3` rewrites the card for it.",
  "upgrade-to-current": () => "If the server speaks only 1.0, use `cardlens upgrade --protocol 1.0`.",
  "state-versions": () =>
    "Say which versions the server speaks: for 0.3 only, use `cardlens convert --to 0.3`; for 1.0 only, upgrade with `--protocol 1.0`; for both, use `cardlens convert --to both`.",
  "save-repaired-card": () => savingWith(""),
  "save-card-for-both": () => savingWith(" | cardlens convert --to both -"),
  "check-each": () => "To check each card where it stands, use `cardlens check --each`.",
  "fetch-address": () => "Pass the address itself to `cardlens check`.",
  "give-key": () => "A public key goes with --key.",
  "sign-card": () => "If the card is yours, sign it with `cardlens sign`.",
};

export function inWords(advice: Advice, wording = COMMAND_WORDING): string | undefined {
  if (typeof advice !== "object") return advice;
  if ("kind" in advice) return (wording[advice.kind] as (action: Action) => string)(advice) || undefined;
  return (
    advice
      .map((step) => inWords(step, wording))
      .filter(Boolean)
      .join(" ") || undefined
  );
}
