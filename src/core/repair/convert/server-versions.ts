// What is known about the versions that a card's server speaks, before its author is asked.
import type { Card } from "../../card/card.ts";
import { seenToSpeak, type ServerKnowledge } from "../../clients/version-remedy.ts";
import { series } from "../../common/words.ts";
import type { Framework } from "../../frameworks/framework.ts";
import { CURRENT, LEGACY, type SpecVersion } from "../../spec/versions.ts";

/** The answers to "Which versions does the server speak?" */
export type Speaks = typeof CURRENT | typeof LEGACY | "both";

export interface KnownVersions {
  speaks: Speaks;
  /** How that is known. */
  reason: string;
}

const VERSIONS: SpecVersion[] = [CURRENT, LEGACY];

/** The agent's own answers come before its framework's default. What a card says is only a claim, and settles nothing alone. */
export function knownVersionsOf(card: Card, { run, framework }: ServerKnowledge): KnownVersions | undefined {
  const seen = (version: SpecVersion): boolean | undefined => seenToSpeak(version, run);
  const answered = VERSIONS.filter(seen);
  // An agent that differs from its framework's default has been configured, or runs another release.
  const isAsDefault = VERSIONS.every((version) => seen(version) !== !framework?.speaks.includes(version));
  const usual = isAsDefault ? framework : undefined;
  if (answered.length === 0 && !usual) return undefined;

  const isClaimed = (version: SpecVersion): boolean =>
    usual
      ? canSwitchOn(usual, version) && card.interfaces.some(({ statedVersion }) => statedVersion === version)
      : card.allInterfaces.some(({ spokenVersion }) => spokenVersion === version);
  const untried = VERSIONS.filter((version) => seen(version) === undefined && !usual?.speaks.includes(version));
  const claimed = untried.filter(isClaimed);
  const [first, second] = VERSIONS.filter(
    (version) => seen(version) ?? (usual?.speaks.includes(version) || claimed.includes(version)),
  );
  const reasons = [
    answered.length > 0 && `The agent answered calls in ${series(answered)}.`,
    usual && `By default, ${usual.name} speaks ${usual.speaks.length > 1 ? "" : "only "}${series(usual.speaks)}.`,
    claimed.length > 0 && `The card also offers ${series(claimed)}.`,
    !usual && untried.length > 0 && `No call has shown whether the server speaks ${series(untried)}.`,
  ];
  return { speaks: second ? "both" : first!, reason: reasons.filter(Boolean).join(" ") };
}

const canSwitchOn = ({ otherVersion }: Framework, version: SpecVersion): boolean =>
  otherVersion?.code !== undefined && otherVersion.versions.includes(version);
