import { createScanner } from "jsonc-parser";
import type { Span } from "./span.ts";
import type { Step } from "./value.ts";

/** Where a member stands in the text. The root and list items have no key. */
export interface Location {
  key?: Span;
  value: Span;
}

interface Wanted extends Location {
  children?: Map<Step, Wanted>;
}

/**
 * Finds many paths in one pass over valid JSON, without building its tree. Of two equal keys the later one counts,
 * as it does for `JSON.parse`. When the caller knows that no key is repeated, the pass ends at the last path.
 */
export function locate(json: string, paths: readonly (readonly Step[])[], hasUniqueKeys = false): Location[] {
  const root: Wanted = { value: { start: json.length - json.trimStart().length, end: json.trimEnd().length } };
  const locations = paths.map((path) => path.reduce(childOf, root));
  const sought = new Set(locations);
  sought.delete(root);
  const scanner = createScanner(json, true);
  const isDone = (): boolean => hasUniqueKeys && sought.size === 0;

  /** The first character of the next token. */
  function next(): string | undefined {
    scanner.scan();
    return json[scanner.getTokenOffset()];
  }

  function readValue(first: string | undefined, wanted: Wanted | undefined): void {
    const start = scanner.getTokenOffset();
    if (first === "{" || first === "[") {
      if (wanted?.children) readMembers(first === "{", wanted.children);
      else scanner.setPosition(endOfContainer(json, start));
    }
    if (!wanted || isDone()) return;
    wanted.value = { start, end: scanner.getPosition() };
    sought.delete(wanted);
  }

  function readMembers(hasKeys: boolean, children: Map<Step, Wanted>): void {
    for (let index = 0, token = next(); token !== "}" && token !== "]" && token; index++) {
      const child = children.get(hasKeys ? scanner.getTokenValue() : index);
      if (hasKeys) {
        if (child) child.key = { start: scanner.getTokenOffset(), end: scanner.getPosition() };
        next();
        token = next();
      }
      readValue(token, child);
      if (isDone()) return;
      token = next();
      if (token === ",") token = next();
    }
  }

  if (root.children) readValue(next(), root);
  return locations;
}

const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*)*/y;

/** Passes over an object or list in which nothing is sought, much faster than the scanner reads it. */
function endOfContainer(json: string, start: number): number {
  let end = start + 1;
  for (let depth = 1; depth > 0; end++) {
    UP_TO_BRACKET.lastIndex = end;
    UP_TO_BRACKET.test(json);
    end = UP_TO_BRACKET.lastIndex;
    depth += json[end] === "{" || json[end] === "[" ? 1 : -1;
  }
  return end;
}

function childOf(parent: Wanted, step: Step): Wanted {
  parent.children ??= new Map();
  let child = parent.children.get(step);
  if (!child) parent.children.set(step, (child = { value: { start: 0, end: 0 } }));
  return child;
}
