import type { Span } from "../json/span.ts";
import { type Field, specAt } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";
import { cursorAt } from "./cursor.ts";

export interface Hover {
  span: Span;
  field: Field;
  /** Whether the field belongs to the version that the card is not judged by. */
  isForeign: boolean;
}

/** The field whose key or value is at this offset. */
export function hoverAt(text: string, offset: number, pinned?: SpecVersion): Hover | undefined {
  const cursor = cursorAt(text, offset, pinned);
  const node = cursor?.location.previousNode;
  if (!cursor || !node || offset > node.offset + node.length) return undefined;
  for (const version of cursor.versions) {
    const { field, type } = specAt(version, cursor.value, cursor.location.path);
    const span = { start: node.offset, end: node.offset + node.length };
    if (field && type) return { span, field, isForeign: version !== cursor.versions[0] };
  }
  return undefined;
}
