// What sign-in a client sees, and what it loses on the way.
import { REQUIREMENT_FIELDS } from "../card/requirements.ts";
import { describeRequirements } from "../card/sign-in.ts";
import type { Reading, Remark } from "./reading.ts";

export interface SeenSignIn {
  /** Alternatives, each with the names of the schemes that it needs. */
  requirements: string[][];
  /** The names of the schemes that it can read. */
  schemes: string[];
  summary: string;
}

export function signInSeenBy(reading: Reading): { signIn: SeenSignIn; drops: Remark[] } {
  const { client, card, parses } = reading;
  const lists = card.requirementLists.filter(({ place }) => place.parent === card.root);
  const own = reading.field(card.root, REQUIREMENT_FIELDS[client.reads]);
  const list = lists.find(({ place }) => place.key === (own.exists || !client.convertsOlder ? own.key : "security"));
  const expectsWrapped = list?.version === "1.0" || (client.parser === "guessing" && parses);
  const entries =
    list?.entries.map((entry) => (entry.isWrapped === expectsWrapped ? entry : { ...entry, demands: [] })) ?? [];
  const emptied = list?.entries.find((entry) => entry.isWrapped !== expectsWrapped && entry.demands.length > 0);
  const missed = list ? undefined : lists.find((other) => other.entries.length > 0);

  const isDefined = reading.field(card.root, "securitySchemes").isSet;
  const understood = new Set(isDefined ? card.schemes.filter((scheme) => reading.understands(scheme)) : []);
  const lost = card.schemes.filter((scheme) => !understood.has(scheme));
  const drops: Remark[] = [
    ...(missed
      ? [{ at: missed.place, message: `It skips ${missed.place.label}, and so sees no need to sign in.` }]
      : []),
    ...(emptied ? [{ at: emptied.place, message: `It reads ${emptied.place.label} as asking for nothing.` }] : []),
    ...lost.map(({ place }) => ({
      at: place,
      message: `It ${parses ? "cannot read" : "does not convert"} the scheme ${place.label}.`,
    })),
  ];
  const schemes = [...understood];
  const summary = describeRequirements(
    lost.length > 0
      ? {
          ...card,
          schemes: card.schemes.map((scheme) => (understood.has(scheme) ? scheme : { ...scheme, form: undefined })),
        }
      : card,
    entries,
  );
  return {
    signIn: {
      requirements: entries.map(({ demands }) => demands.map(({ name }) => name)),
      schemes: schemes.map(({ name }) => name),
      summary: summary || "no sign-in",
    },
    drops,
  };
}
