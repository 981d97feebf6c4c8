// A name for a card that is the same in every run, from any folder, and wherever the card moves within a listing.
import { visible } from "../core/common/words.ts";
import { masked } from "../core/secrets/mask.ts";
import type { Input } from "../node/input.ts";
import { isFileInput, shownInput } from "../node/inspect.ts";
import type { PreparedOptions } from "../node/options.ts";
import { portablePath } from "../node/project.ts";
import { shortSource } from "./formats/format.ts";

/** Such as `cards/tides.json`, or `all.json # Tide Tables`. */
export type CardKey = string;
/** The fingerprints that a baseline holds. */
export type Known = Map<CardKey, string[]>;

const BEFORE_NAME = " # ";
const LONGEST_NAME = 100;

export function keyOf(input: Input, folder: string, options: PreparedOptions): CardKey {
  const isPath = isFileInput(input) || (input.kind === "unreadable" && !input.argument.includes("://"));
  const where = isPath ? portablePath(folder, input.argument) : shortSource(shownInput(input, options));
  const { fragment, name = "(no name)" } = input.part?.entry ?? {};
  return fragment ? where + BEFORE_NAME + visible(masked(name).slice(0, LONGEST_NAME)) : where;
}

export const inputIn = (key: CardKey): string => key.split(BEFORE_NAME, 1)[0]!;
