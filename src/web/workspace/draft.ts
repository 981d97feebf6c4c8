// The saved draft, under one key of localStorage. docs/page.md gives its format.
import { tryParse } from "../../core/json/value.ts";
import { Place } from "../../core/json/place.ts";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import type { CardDocument, Workspace } from "./state.ts";

export const DRAFT_KEY = "cardlens.draft";
/** Browsers allow about five million characters, and the current text must always fit beside these. */
const MOST_EARLIER_CHARACTERS = 2_200_000;

export type Draft = Pick<Workspace, "doc" | "earlier">;

/** Where a card was fetched from is left out: its address may hold a token. */
export function encodeDraft({ doc, earlier }: Draft): string {
  const stored = ({ text, spec, isEdited }: CardDocument): CardDocument => ({ text, spec, isEdited });
  let room = MOST_EARLIER_CHARACTERS;
  const byWorth = earlier.toReversed().sort((a, b) => Number(b.isEdited ?? false) - Number(a.isEdited ?? false));
  const fitting = new Set(byWorth.filter(({ text }) => (room -= text.length) >= 0));
  return JSON.stringify({ v: 1, ...stored(doc), earlier: earlier.filter((each) => fitting.has(each)).map(stored) });
}

export function decodeDraft(stored: string | null): Draft | undefined {
  const draft = Place.root(tryParse(stored ?? "") ?? null);
  const [doc] = documentAt(draft);
  return doc && { doc, earlier: draft.at("earlier").items().flatMap(documentAt) };
}

function documentAt(place: Place): CardDocument[] {
  const text = place.at("text").value;
  const spec = SPEC_VERSIONS.find((version) => version === place.at("spec").value);
  return typeof text === "string" ? [{ text, spec, isEdited: place.at("isEdited").value === true || undefined }] : [];
}
