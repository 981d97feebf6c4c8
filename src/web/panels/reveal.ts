// Lets any panel select a part of the text in the editor.
import { createContext, useContext } from "react";
import type { Analysis } from "../../core/check.ts";
import { nearestExisting, Place } from "../../core/json/place.ts";
import type { Range } from "../../core/result.ts";
import { Lines } from "../../core/json/lines.ts";
import { locate } from "../../core/json/locate.ts";
import type { EditorHandle } from "../editor/Editor.tsx";

export type Reveal = (target: Range | Place) => void;

export function revealIn(editor: EditorHandle | null, { text, card }: Analysis): Reveal {
  return (target) => {
    if (!(target instanceof Place)) return editor?.select(target);
    // A place in the last readable card says nothing about the text as it is now.
    if (!card) return;
    const { key, value } = locate(card.json, [nearestExisting(target).path])[0]!;
    editor?.select(new Lines(text).rangeOf({ start: (key ?? value).start, end: value.end }));
  };
}

export const RevealContext = createContext<Reveal | undefined>(undefined);
export const useReveal = (): Reveal => useContext(RevealContext)!;
