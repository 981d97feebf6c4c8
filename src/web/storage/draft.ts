// The single draft of format 1, which is read only to become documents.
import { Place } from "../../core/json/place.ts";
import { tryParse } from "../../core/json/value.ts";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import type { StoredDocument } from "../workspace/document.ts";

/** The draft's own text first, then its earlier ones from the latest back. */
export function decodeDraft(stored: string, writer: string, now = Date.now()): StoredDocument[] {
  const draft = Place.root(tryParse(stored) ?? null);
  return [draft, ...draft.at("earlier").items().toReversed()].flatMap((place, index): StoredDocument[] => {
    const text = place.at("text").value;
    if (typeof text !== "string") return [];
    const spec = SPEC_VERSIONS.find((version) => version === place.at("spec").value);
    const isEdited = place.at("isEdited").value === true || undefined;
    return [
      { id: `draft-${index}`, revision: 0, writer, time: now - index, text, spec, isEdited, source: { kind: "draft" } },
    ];
  });
}
