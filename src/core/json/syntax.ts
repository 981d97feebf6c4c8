import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_NESTING } from "../common/limits.ts";
import type { Span } from "./edits.ts";
import type { Step } from "./value.ts";

export interface SyntaxFault extends Span {
  code: ReturnType<typeof printParseErrorCode> | "TooDeep";
}

/** A member that a later one of the same name hides. */
export interface ShadowedMember {
  path: Step[];
  key: Span;
  /** From its key up to the next member's key. */
  whole: Span;
}

class Stop extends Error {}

/** Reads the text as strict JSON up to its first fault, and finds the repeated keys that `JSON.parse` hides. */
export function scanSyntax(json: string): { fault?: SyntaxFault; shadowed: ShadowedMember[] } {
  const shadowed: ShadowedMember[] = [];
  const open: { members: Map<string, Omit<ShadowedMember, "path">>; previous?: Span }[] = [];
  let fault: SyntaxFault | undefined;

  function stopAt(code: SyntaxFault["code"], start: number, length: number): never {
    fault = { code, start, end: start + length };
    throw new Stop();
  }

  function enter(start: number): void {
    // jsonc-parser recurses, so it must be stopped before the stack runs out.
    if (open.push({ members: new Map() }) > MAX_NESTING) stopAt("TooDeep", start, 1);
  }

  try {
    visit(
      json,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty(name, start, length, _line, _column, pathHere) {
          const object = open.at(-1)!;
          if (object.previous) object.previous.end = start;
          const earlier = object.members.get(name);
          if (earlier) shadowed.push({ ...earlier, path: [...pathHere(), name] });
          object.previous = { start, end: start };
          object.members.set(name, { key: { start, end: start + length }, whole: object.previous });
        },
        onError: (error, start, length) => stopAt(printParseErrorCode(error), start, length),
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return { fault, shadowed };
}
