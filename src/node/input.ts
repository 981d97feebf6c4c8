// Decides whether an argument is a file, an address or a permalink.
import { existsSync } from "node:fs";
import type { Found, NotFound } from "../core/agent/evidence.ts";
import type { NoText } from "../core/json/parse.ts";
import { permalinkFragmentOf } from "../core/share/permalink.ts";
import type { Entry } from "../core/text/entries.ts";
import { STANDARD_INPUT } from "./read.ts";

export type Input = {
  argument: string;
  /** Set when this input stands for one card of a listing. */
  part?: ListingPart;
} & ({ kind: "file" | "address" | "permalink" } | { kind: "unreadable"; fault: string });

/** One card of a listing, or why the listing gave none. `found` is the fetch of the listing, less its text. */
export type ListingPart = { entry: Entry; fault?: NoText; found?: Found } | { entry?: undefined; miss: NotFound };

const HOST = /^([^/\s]*@)?(localhost|\[[\da-f:.]+\]|[\w-]+(?=:\d)|[\w-]+(\.[\w-]+)+)(:\d+)?([/?]|$)/i;
/** A mistyped file name must not turn into a request. */
const FILE_NAME = /^[^/]*\.(json\w?|jsn|txt|md|ya?ml|js|bak|tmp|log|out|card|gz)$/i;

export function inputOf(argument: string): Input {
  if (argument === STANDARD_INPUT || existsSync(argument)) return { kind: "file", argument };
  if (permalinkFragmentOf(argument)) return { kind: "permalink", argument };
  const isAddress = argument.includes("://") || (HOST.test(argument) && !FILE_NAME.test(argument));
  return { kind: isAddress ? "address" : "file", argument };
}
