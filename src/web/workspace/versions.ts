// The earlier texts that a document keeps.
import type { SpecVersion } from "../../core/spec/versions.ts";

export interface Version {
  /** `opened` is the original text. The other kinds name the change that replaced this text. */
  kind: "opened" | "repair" | "conversion" | "paste" | "undo";
  text: string;
  spec?: SpecVersion;
  time: number;
}

/** Users undo often, so only this many `undo` versions are kept. */
const MOST_BEFORE_UNDO = 20;

/** Oldest first, with each text once. */
export function joinVersions(earlier: Version[] = [], later: Version[] = []): Version[] {
  const isNew = ({ kind, text }: Version): boolean =>
    !earlier.some((each) => each.text === text && (each.kind !== "undo" || kind === "undo"));
  const all = [...earlier, ...later.filter(isNew)];
  const surplus = new Set(all.filter(({ kind }) => kind === "undo").slice(0, -MOST_BEFORE_UNDO));
  return all.filter((version) => !surplus.has(version));
}

export const asOpened = (versions: Version[] = []): Version | undefined =>
  versions.find(({ kind }) => kind === "opened");
