// What each framework's file provides. The lab applies every diff in those files, exactly as users see it.
import type { Card } from "../card/card.ts";
import type { Advice } from "../common/advice.ts";
import { zoneOfHost } from "../common/hosts.ts";
import type { Place } from "../json/place.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { FrameworkClient } from "./client.ts";

/** The comment above each framework says how its cards are recognised. The docs quote it, and the page need not load it. */
export interface Framework {
  id: string;
  name: string;
  /** The package and release that the file describes. */
  release: string;
  language: "js" | "python";
  /** Absent when nothing sets its cards apart from others. */
  recognises?: (card: Card) => boolean;
  /** Where it has copied the agent's prompt into this card. None, once the card shows that its author wrote those. */
  promptsIn?: (card: Card) => PublishedPrompt[];
  /** The versions that its server answers by default, whatever its card says. */
  speaks: SpecVersion[];
  /** Set when its server answers a plain call before the task has ended, however it is asked. */
  returnsEarly?: true;
  /** What to do for the clients of the versions that its default card leaves out. */
  otherVersion?: FrameworkRemedy & { versions: SpecVersion[] };
  /** The first entry that matches a problem gives the remedy. */
  knownFaults: KnownFault[];
  /** How to serve the repaired card, for any other fault that a fix mends. */
  ownCard?: FrameworkRemedy;
  /** The client with which its users call other agents, if Cardlens predicts that. */
  client?: FrameworkClient;
}

export interface PublishedPrompt {
  /** The card or the skill whose description holds the prompt. */
  owner: Place;
  /** The index at which the prompt starts. The default is the start of the description. */
  start?: number;
  /** A further text for the fix to set, which tells the repaired card from the framework's own. */
  alsoSet?: [at: Place, text: string];
}

export interface FrameworkRemedy {
  remedy: string;
  /** The edit to this card's server, written with the helpers of diff.ts. */
  code?: (card: Card) => string | undefined;
  /** The code reads agent-card.json, which the user first makes by this step. */
  savedCard?: "save-repaired-card" | "save-card-for-both";
}

export interface KnownFault extends FrameworkRemedy {
  /** Ids of rules. `rule:detail` narrows one to a field's name or pointer, or to a problem's `about` or `faultKey`. */
  faults: string[];
  /** For a rule that reports other faults too. */
  when?: (card: Card, rule: string) => boolean;
}

/** A framework's remedy as a report on this card gives it. */
export const remedyFor = (
  { remedy, code, savedCard }: FrameworkRemedy,
  card: Card,
): { remedy: Advice; remedyCode?: string } => ({
  remedy: [remedy, savedCard && { kind: savedCard }],
  remedyCode: code?.(card),
});

/** The rules that report a card with the wrong address. */
export const WRONG_ADDRESS: Pick<KnownFault, "faults" | "when"> = {
  faults: ["endpoint-exposure", "endpoint-elsewhere", "endpoint-address"],
  // Of the faults in how an address is written, a framework causes only a host such as 0.0.0.0.
  when: ({ interfaces }, rule) =>
    rule !== "endpoint-address" ||
    interfaces.some(({ address }) => address && zoneOfHost(address.hostname) === "unspecified"),
};

export const ADDRESS_IN_SAVED_CARD = "If you serve a card of your own, change the address there.";

/** For a framework that is built on an SDK of 0.3. */
export const cannotSpeak1 = (name: string): Framework["otherVersion"] => ({
  versions: ["1.0"],
  remedy: `The server must speak 1.0, and ${name} has no setting for that. A card that says 1.0 would only make more calls fail.`,
});

export const fixedErrorCodes = (name: string): KnownFault => ({
  faults: ["refusal-code"],
  remedy: `${name} chooses its error codes itself, and has no setting for them.`,
});
