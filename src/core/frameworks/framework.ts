// What each framework's file provides. The lab runs every code snippet in those files, exactly as users see it.
import type { Card } from "../card/card.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface Framework {
  id: string;
  name: string;
  /** The package and release that the file describes. */
  release: string;
  language: "js" | "python";
  /** How its cards are recognised, as a sentence for the docs. */
  marks: string;
  /** Absent when nothing sets its cards apart from others. */
  recognises?: (card: Card) => boolean;
  /** The versions that its server answers by default, whatever its card says. */
  speaks: SpecVersion[];
  /** What to do for the clients of the versions that its default card leaves out. */
  otherVersion?: FrameworkRemedy & { versions: SpecVersion[] };
  /** The first entry that matches a problem gives the remedy. */
  knownFaults: KnownFault[];
  /** How to serve a whole card from the file agent-card.json. */
  ownCard?: FrameworkRemedy;
}

export interface FrameworkRemedy {
  remedy: string;
  /** A snippet, written with the `js` or `python` helper below. */
  code?: string;
}

export interface KnownFault extends FrameworkRemedy {
  /** Ids of rules. `rule:detail` narrows one to a field's name, or to a problem's `about` or `faultKey`. */
  faults: string[];
}

const withHeading =
  (comment: string) =>
  (code: string): string =>
    [
      `${comment} This replaces the lines that make your server.`,
      ...(code.includes("PUBLIC_URL") ? [`${comment} PUBLIC_URL is the address at which callers reach it.`] : []),
      code,
    ].join("\n");

export const js = withHeading("//");
export const python = withHeading("#");

/** The rules that report a card with the wrong address. */
export const WRONG_ADDRESS = ["endpoint-exposure", "endpoint-elsewhere"];

export const SAVE_CARD = "Save the repaired card as agent-card.json";

/** For a framework that is built on an SDK of 0.3. */
export const cannotSpeak1 = (name: string): Framework["otherVersion"] => ({
  versions: ["1.0"],
  remedy: `The server must speak 1.0, and ${name} has no setting for that. A card that says 1.0 would only make more calls fail.`,
});

export const fixedErrorCodes = (name: string): KnownFault => ({
  faults: ["refusal-code"],
  remedy: `${name} chooses its error codes itself, and has no setting for them.`,
});
