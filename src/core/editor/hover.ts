import { getLocation } from "jsonc-parser";
import { blankBom } from "../json/decode.ts";
import type { Span } from "../json/edits.ts";
import { type Field, specAt } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";
import { allowedValuesOf, exampleTextOf, sourceOf, summaryOf } from "./field-entry.ts";
import { readInProgress } from "./in-progress.ts";

export interface Hover {
  span: Span;
  field: Field;
  /** Whether the field belongs to the version that the card is not judged by. */
  isForeign: boolean;
}

/** The field whose key or value is at this offset. */
export function hoverAt(text: string, offset: number, pinned?: SpecVersion): Hover | undefined {
  const json = blankBom(text);
  const card = readInProgress(json, pinned);
  if (!card) return undefined;
  const { previousNode: node, path } = getLocation(json, offset);
  if (!node || offset > node.offset + node.length) return undefined;
  for (const version of card.versions) {
    const { field, type } = specAt(version, card.value, path);
    const span = { start: node.offset, end: node.offset + node.length };
    if (field && type) return { span, field, isForeign: version !== card.versions[0] };
  }
  return undefined;
}

export function markdownOf(field: Field, isForeign: boolean): string {
  return [
    `**${field.name}** · ${summaryOf(field)} · *${sourceOf(field, isForeign)}*`,
    `${field.description} ${allowedValuesOf(field)}`,
    ["```json", exampleTextOf(field), "```"].join("\n"),
  ].join("\n\n");
}
