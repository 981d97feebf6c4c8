import type { Span } from "./edits.ts";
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
 * Finds many places in one pass over valid JSON, without building its tree. Of two equal keys the later one counts,
 * as it does for `JSON.parse`, so the search can end at the last place only in a text that repeats no key.
 */
export function locate(json: string, places: readonly { path: readonly Step[] }[], mayRepeatKeys = true): Location[] {
  const root: Wanted = { value: { start: json.length - json.trimStart().length, end: json.trimEnd().length } };
  const locations = places.map(({ path }) => path.reduce(childOf, root));
  const pending = mayRepeatKeys ? undefined : new Set(locations);

  /** Returns the end of the value. */
  function readValue(start: number, wanted: Wanted | undefined): number {
    const isContainer = json[start] === "{" || json[start] === "[";
    const children = isContainer ? wanted?.children : undefined;
    const end = children
      ? readMembers(start, children)
      : isContainer
        ? endOfContainer(json, start)
        : endOf(SCALAR, json, start);
    if (!wanted) return end;
    wanted.value = { start, end };
    pending?.delete(wanted);
    return pending?.size === 0 ? json.length : end;
  }

  function readMembers(start: number, children: Map<Step, Wanted>): number {
    const hasKeys = json[start] === "{";
    let at = endOf(GAP, json, start + 1);
    for (let index = 0; at < json.length && json[at] !== "}" && json[at] !== "]"; index++) {
      const key = hasKeys ? { start: at, end: endOf(SCALAR, json, at) } : undefined;
      const child = children.get(key ? nameIn(json, key) : index);
      if (child) child.key = key;
      at = endOf(GAP, json, readValue(key ? endOf(GAP, json, key.end) : at, child));
    }
    return at + 1;
  }

  if (root.children) readValue(root.value.start, root);
  return locations;
}

const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
/** The text is known to be valid, so commas and colons can be skipped like white space. */
const GAP = /[\s,:]*/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;

function endOf(token: RegExp, json: string, start: number): number {
  token.lastIndex = start;
  return token.test(json) ? token.lastIndex : json.length;
}

function nameIn(json: string, { start, end }: Span): string {
  const name = json.slice(start + 1, end - 1);
  return name.includes("\\") ? (JSON.parse(`"${name}"`) as string) : name;
}

/** Passes over an object or list in which nothing is sought. */
function endOfContainer(json: string, start: number): number {
  let end = start + 1;
  for (let depth = 1; depth > 0; end++) {
    end = endOf(UP_TO_BRACKET, json, end);
    // The pattern stops after so many strings, or its stack would overflow.
    if (json[end] === '"') end--;
    else depth += json[end] === "{" || json[end] === "[" ? 1 : -1;
  }
  return end;
}

function childOf(parent: Wanted, step: Step): Wanted {
  parent.children ??= new Map();
  let child = parent.children.get(step);
  if (!child) parent.children.set(step, (child = { value: { start: 0, end: 0 } }));
  return child;
}
