// What to do for a client whose protocol version a card leaves out. A card cannot make a server speak a version.
import type { JudgedRun } from "../agent/live/judge-run.ts";
import type { Card } from "../card/card.ts";
import type { Advice } from "../common/advice.ts";
import { type Framework, remedyFor } from "../frameworks/framework.ts";
import { counterpartOf, LEGACY, type SpecVersion } from "../spec/versions.ts";
import type { ClientModel, MissingVersion } from "./client.ts";

export interface ServerKnowledge {
  run?: JudgedRun;
  framework?: Framework;
}

/** First what the server must speak, then what the caller can switch on, and last the card. */
export function versionRemedy(
  { version, cardStep }: MissingVersion,
  { reachesOtherVersion }: ClientModel,
  card: Card,
  { run, framework }: ServerKnowledge,
): { remedy: Advice; remedyCode?: string } {
  const seen = seenToSpeak(version, run);
  const known = framework?.otherVersion?.versions.includes(version) ? framework.otherVersion : undefined;
  // An agent that differs from its framework's default has been configured, or runs another release.
  const isAsDefault = seen === undefined || seen === framework?.speaks.includes(version);
  if (known && isAsDefault) {
    const { remedy, remedyCode } = remedyFor(known, card);
    return { remedy: [remedy, reachesOtherVersion], remedyCode };
  }
  if (seen === false)
    return {
      remedy: [
        `The server must speak ${version}, and it does not answer such calls. No change to the card can help.`,
        reachesOtherVersion,
      ],
    };

  if (seen && seenToSpeak(counterpartOf(version), run) === false)
    return {
      remedy: [
        `The server speaks only ${version}.`,
        cardStep ?? { kind: version === LEGACY ? "convert-for-legacy" : "upgrade-to-current" },
      ],
    };

  const step: Advice = cardStep ?? { kind: "convert-for-both" };
  if (seen) return { remedy: [`The server speaks ${version} already.`, step] };
  if (!cardStep && card.interfaces.some(({ spokenVersion }) => spokenVersion === version))
    return { remedy: [`By its card the server speaks ${version}.`, step] };
  return {
    remedy: [
      `The server must speak ${version}.`,
      reachesOtherVersion,
      "Only then should its author change the card.",
      step,
    ],
  };
}

/** A server that answered nothing has not shown which version it lacks, as the card's address may be wrong. */
export function seenToSpeak(version: SpecVersion, run?: JudgedRun): boolean | undefined {
  const { probes = [], messages = [] } = run ?? {};
  const calls = [...probes, ...messages.map((message) => ({ ...message, target: message.sent.target }))];
  const answered = calls.filter(({ outcome }) => outcome === "confirmed");
  if (answered.some(({ target }) => target.version === version)) return true;
  const wasRefused = calls.some(
    ({ target, cause }) => target.version === version && (cause === "card" || cause === "agent"),
  );
  return wasRefused && answered.length > 0 ? false : undefined;
}
