// What to do for a client whose protocol version a card leaves out. A card cannot make a server speak a version.
import type { Weighing } from "../agent/live/weigh.ts";
import type { Card } from "../card/card.ts";
import type { Advice } from "../common/advice.ts";
import type { Framework } from "../frameworks/framework.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { ClientModel, MissingVersion } from "./client.ts";

export interface ServerKnowledge {
  weighing?: Weighing;
  framework?: Framework;
}

/** First what the server must speak, then what the caller can switch on, and last the card. */
export function versionRemedy(
  { version, cardStep }: MissingVersion,
  { reachesOtherVersion }: ClientModel,
  card: Card,
  { weighing, framework }: ServerKnowledge,
): { remedy: Advice; remedyCode?: string } {
  const seen = seenToSpeak(version, weighing);
  const known = framework?.otherVersion?.versions.includes(version) ? framework.otherVersion : undefined;
  // An agent that differs from its framework's default has been configured, or runs another release.
  const isAsDefault = seen === undefined || seen === framework?.speaks.includes(version);
  if (known && isAsDefault) return { remedy: [known.remedy, reachesOtherVersion], remedyCode: known.code };
  if (seen === false)
    return {
      remedy: [
        `The server must speak ${version}, and it does not answer such calls. No change to the card can help.`,
        reachesOtherVersion,
      ],
    };

  const step: Advice = cardStep ?? { kind: "convert-for-both" };
  if (seen) return { remedy: [`The server speaks ${version} already.`, step] };
  if (!cardStep && card.interfaces.some(({ spokenVersion }) => spokenVersion === version))
    return { remedy: [`By its card the server speaks ${version}.`, step] };
  return {
    remedy: [`The server must speak ${version}.`, reachesOtherVersion, "Change the card only after the server.", step],
  };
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
