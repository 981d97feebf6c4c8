// What to do for a client whose protocol version a card leaves out. A card cannot make a server speak a version.
import type { Weighing } from "../agent/live/weigh.ts";
import type { Card } from "../card/card.ts";
import type { Cure, Framework } from "../frameworks/framework.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { ClientModel, MissingVersion } from "./client.ts";

export interface ServerKnowledge {
  weighing?: Weighing;
  framework?: Framework;
  /** What advice calls the conversion to both versions. */
  convertWith?: string;
}

/** First what the server must speak, then what the caller can switch on, and last the card. */
export function versionRemedy(
  { version, cardStep }: MissingVersion,
  { reachesOtherVersion }: ClientModel,
  card: Card,
  { weighing, framework, convertWith = "`cardlens convert --to both`" }: ServerKnowledge,
): Cure {
  const inOrder = (server: string, last?: string): string =>
    [server, reachesOtherVersion, last].filter(Boolean).join(" ");
  const seen = seenToSpeak(version, weighing);
  const known = framework?.otherVersion?.versions.includes(version) ? framework.otherVersion : undefined;
  // An agent that does otherwise than its framework's default has been set up, or runs another release.
  const isAsDefault = seen === undefined || seen === framework?.speaks.includes(version);
  if (known && isAsDefault) return { remedy: inOrder(known.remedy), code: known.code };

  const step = cardStep ?? `list both versions in the card, with ${convertWith}.`;
  if (seen === false)
    return {
      remedy: inOrder(`The server must speak ${version}, and it was seen not to. No change to the card can help.`),
    };
  if (seen) return { remedy: `The server speaks ${version} already, so ${step}` };
  if (!cardStep && card.interfaces.some(({ spokenVersion }) => spokenVersion === version))
    return { remedy: `By its card the server speaks ${version}, so ${step}` };
  return { remedy: inOrder(`The server must speak ${version}.`, `Once the server does, ${step}`) };
}

/** A server that answered nothing has not shown which version it lacks, as the card's address may be wrong. */
function seenToSpeak(version: SpecVersion, weighing?: Weighing): boolean | undefined {
  const answered = weighing?.endpoints.filter(({ outcome }) => outcome === "confirmed") ?? [];
  if (answered.some(({ target }) => target.version === version)) return true;
  const wasRefused = weighing?.endpoints.some(
    ({ target, outcome }) => target.version === version && outcome === "contradicted",
  );
  return wasRefused && answered.length > 0 ? false : undefined;
}
