import { visit } from "jsonc-parser";
import type { Step } from "../json.ts";
import type { Span } from "../result.ts";

/** Where a member stands in the text. The root and list items have no key. */
export interface Location {
  key?: Span;
  value: Span;
}

interface Wanted extends Location {
  children?: Map<Step, Wanted>;
}

/**
 * Finds many paths in one pass over valid JSON, without building its tree.
 * Of two equal keys the later one counts, as it does for `JSON.parse`.
 */
export function locate(json: string, paths: readonly (readonly Step[])[]): Location[] {
  const root: Wanted = { value: { start: 0, end: 0 } };
  const locations = paths.map((path) => path.reduce(childOf, root));

  const open: { wanted?: Wanted; nextIndex?: number }[] = [];
  let member: Wanted | undefined = root;

  function enterValue(start: number, length: number): Wanted | undefined {
    const container = open.at(-1);
    if (container?.nextIndex !== undefined) member = container.wanted?.children?.get(container.nextIndex++);
    if (member) member.value = { start, end: start + length };
    return member;
  }

  function leaveContainer(offset: number): void {
    const wanted = open.pop()?.wanted;
    if (wanted) wanted.value.end = offset + 1;
  }

  visit(json, {
    onObjectProperty(name, start, length) {
      member = open.at(-1)?.wanted?.children?.get(name);
      if (member) member.key = { start, end: start + length };
    },
    onLiteralValue: (_value, start, length) => void enterValue(start, length),
    onObjectBegin: (start) => void open.push({ wanted: enterValue(start, 1) }),
    onArrayBegin: (start) => void open.push({ wanted: enterValue(start, 1), nextIndex: 0 }),
    onObjectEnd: leaveContainer,
    onArrayEnd: leaveContainer,
  });
  return locations;
}

function childOf(parent: Wanted, step: Step): Wanted {
  parent.children ??= new Map();
  let child = parent.children.get(step);
  if (!child) parent.children.set(step, (child = { value: { start: 0, end: 0 } }));
  return child;
}
