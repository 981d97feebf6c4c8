// Works out what one input names.
import { existsSync } from "node:fs";
import { permalinkFragmentOf } from "../core/permalink.ts";
import { STANDARD_INPUT } from "./read.ts";

export type Input = { argument: string } & (
  { kind: "file" | "address" | "permalink" } | { kind: "unreadable"; fault: string }
);

const HOST = /^([^/\s]*@)?(localhost|\[[\da-f:.]+\]|[\w-]+(?=:\d)|[\w-]+(\.[\w-]+)+)(:\d+)?([/?]|$)/i;
/** A mistyped file name must not turn into a request. */
const FILE_NAME = /^[^/]*\.(json\w?|jsn|txt|md|ya?ml|js|bak|tmp|log|out|card|gz)$/i;

export function inputOf(argument: string): Input {
  if (argument === STANDARD_INPUT || existsSync(argument)) return { kind: "file", argument };
  if (permalinkFragmentOf(argument)) return { kind: "permalink", argument };
  const isAddress = argument.includes("://") || (HOST.test(argument) && !FILE_NAME.test(argument));
  return { kind: isAddress ? "address" : "file", argument };
}
