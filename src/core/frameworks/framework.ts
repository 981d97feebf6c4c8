// What a framework's file must say. The lab runs every piece of code in these files, as it is shown.
import type { Card } from "../card/card.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface Framework {
  id: string;
  name: string;
  /** The package and release that the file describes. */
  release: string;
  language: "js" | "python";
  /** What gives its cards away, as a sentence for the docs. */
  marks: string;
  /** Absent when it leaves no mark that other cards lack. */
  recognises?: (card: Card) => boolean;
  /** The versions that its server answers by default, whatever its card says. */
  speaks: SpecVersion[];
  /** What to do for the clients of the versions that its default card leaves out. */
  otherVersion?: Cure & { versions: SpecVersion[] };
  /** The first that matches a problem applies. */
  cures: KnownFault[];
  /** How to serve a whole card from the file agent-card.json. */
  ownCard?: Cure;
}

export interface Cure {
  remedy: string;
  /** Write it with `js` or `python`. */
  code?: string;
}

export interface KnownFault extends Cure {
  /** Ids of rules. `rule:detail` narrows one to a field's name, or to a problem's `about` or `cause`. */
  faults: string[];
}

const headed =
  (comment: string) =>
  (code: string): string =>
    [
      `${comment} This replaces the lines that make your server.`,
      ...(code.includes("PUBLIC_URL") ? [`${comment} PUBLIC_URL is the address at which callers reach it.`] : []),
      code,
    ].join("\n");

export const js = headed("//");
export const python = headed("#");

/** The ways in which a card that names the wrong address shows. */
export const WRONG_ADDRESS = ["endpoint-exposure", "endpoint-elsewhere"];

export const SAVE_CARD = "Save the repaired card as agent-card.json";

/** For a framework that is built on an SDK of 0.3. */
export const noCureFor1 = (name: string): Framework["otherVersion"] => ({
  versions: ["1.0"],
  remedy: `The server must speak 1.0, and ${name} has no setting for that. A card that says 1.0 would only make more calls fail.`,
});

export const codesOfItsOwn = (name: string): KnownFault => ({
  faults: ["refusal-code"],
  remedy: `${name} chooses its error codes itself, and has no setting for them.`,
});
