// The earlier texts that a document keeps.
import type { SpecVersion } from "../../core/spec/versions.ts";

export interface Version {
  /** `opened` is the original text. Any other kind is the text from before that change, such as before a repair. */
  kind: "opened" | "repair" | "conversion" | "paste" | "deletion" | "undo";
  text: string;
  spec?: SpecVersion;
  time: number;
}

/** Users undo often, so only this many `undo` versions are kept. */
const MOST_UNDO_VERSIONS = 20;

/** Oldest first. A later version is skipped if its text is there already, unless only an `undo` version, which may be dropped, has it. */
export function joinVersions(earlier: Version[] = [], later: Version[] = []): Version[] {
  const isNew = ({ kind, text }: Version): boolean =>
    !earlier.some((each) => each.text === text && (each.kind !== "undo" || kind === "undo"));
  const all = [...earlier, ...later.filter(isNew)];
  const surplus = new Set(all.filter(({ kind }) => kind === "undo").slice(0, -MOST_UNDO_VERSIONS));
  return all.filter((version) => !surplus.has(version));
}

export const originalIn = (versions: Version[] = []): Version | undefined =>
  versions.find(({ kind }) => kind === "opened");
