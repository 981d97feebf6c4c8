// Holds a prediction against what the real client did with the same card. The tests and `--generate` share this.
import type { Report } from "../src/core/index.ts";
import type { BuiltClient } from "./contract.ts";
import { recordedCalls } from "./record-calls.ts";
import type { RecordedClient } from "./record-cards.ts";

export interface Disagreement {
  kind: "false yes" | "false no" | "another interface" | "other sign-in";
  detail: string;
}

/** Pairs of the version that a client spoke and the version of a server that answered it, in a real call. */
const ANSWERED = new Set(
  recordedCalls()
    .filter(({ answered }) => answered.streamed || answered.plain)
    .map(({ speaks, serves }) => `${speaks} to ${serves}`),
);

/** Whether the built client's calls would be answered by an agent that is as its card says. Undefined if that is open. */
function isAnswered({ url = "", speaks, listed }: BuiltClient, isHybrid: boolean): boolean | undefined {
  if (!/^https?:\/\//i.test(url)) return false;
  // No real call tells what becomes of one to a bind address, or to the card's own.
  if (/\/\/0\.0\.0\.0|\/\.well-known\//.test(url)) return undefined;
  const serves = listed?.startsWith("0.") ? "0.3" : listed?.startsWith("1.") ? "1.0" : undefined;
  // The top-level version of a hybrid may describe either half.
  if (!serves || (isHybrid && speaks === "0.3" && serves === "1.0")) return undefined;
  return ANSWERED.has(`${speaks} to ${serves}`);
}

export function disagreementOn(report: Report, id: string, real: RecordedClient): Disagreement | undefined {
  const said = report.clients.find(({ client }) => client === id)!;
  const reason = said.reasons[0]?.message ?? "";
  if (!real.builds) return said.usable ? { kind: "false yes", detail: "It builds no client." } : undefined;

  const answered = isAnswered(real, report.layout === "hybrid");
  if (answered === false)
    return said.usable
      ? { kind: "false yes", detail: `It speaks ${real.speaks} to ${real.listed} at ${real.url}.` }
      : undefined;
  // On an invalid card, a rule may know that calls cannot arrive.
  if (!said.interface || (answered && report.valid && !said.usable)) return { kind: "false no", detail: reason };

  // A report masks logins and keys in an address.
  const isSameUrl = said.interface.url === real.url || /[@?]/.test(real.url!);
  if (said.interface.binding !== real.binding.toUpperCase() || !isSameUrl)
    return { kind: "another interface", detail: `It calls ${real.binding} at ${real.url}.` };

  if (real.flowless)
    return said.drops.some(({ isHarmless }) => !isHarmless)
      ? undefined
      : { kind: "other sign-in", detail: "It loses a flow." };
  // Whether a scheme with no kind was meant as mutual TLS is not for a recording to say.
  const known = (schemes: string[]): string[] => schemes.filter((name) => !real.guessed?.includes(name)).sort();
  const { schemes, requirements } = said.signIn!;
  const predicted = JSON.stringify([known(schemes), requirements.map((names) => names.toSorted())]);
  const seen = JSON.stringify([known(real.schemes), real.requirements]);
  return predicted === seen ? undefined : { kind: "other sign-in", detail: `It sees ${seen}, not ${predicted}.` };
}
