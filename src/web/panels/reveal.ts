// Lets any panel select a part of the text in the editor.
import { createContext, useContext } from "react";
import type { Range } from "../../core/json/lines.ts";

export interface Reveal {
  select: (range: Range) => void;
  /** Absent while the analysed text is not a card, as the places on show then belong to an earlier text. */
  cardText?: string;
}

export const RevealContext = createContext<Reveal | undefined>(undefined);
export const useReveal = (): Reveal => useContext(RevealContext)!;
