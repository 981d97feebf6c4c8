import { analyze } from "./analyze.ts";
import type { ReadOptions } from "./card/card.ts";
import { assertPolicy } from "./config/config.ts";
import type { Report } from "./report.ts";
import type { Settings } from "./settings.ts";

export interface CheckOptions extends Settings, ReadOptions {}

/** Judges an Agent Card by its text alone. No text makes it throw, and it never touches the network. */
export function check(text: string, options: CheckOptions = {}): Report {
  assertText(text);
  assertPolicy(options);
  return analyze(text, { origin: options.origin }, options);
}

/** For the library's callers who have no type checker. */
export function assertText(text: string): void {
  if (typeof text !== "string") throw new TypeError("Pass the card's text as a string.");
}
