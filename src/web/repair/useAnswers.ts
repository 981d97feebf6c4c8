import { useState } from "react";
import type { Choices } from "../../core/repair/guide/review.ts";
import type { CardDocument } from "../workspace/state.ts";

interface Answers {
  choices: Choices;
  speaksCurrent: boolean;
  /** The text that they have been applied to. They come back only if that text does, after an undo. */
  appliedTo?: string;
}

const byDocument = new Map<number, Answers>();

/** What the user has ticked and typed in a document's repair dialog. It outlasts the dialog. */
export function useAnswers({ key, text }: CardDocument): [Answers, (change: Partial<Answers>) => void] {
  const [answers, setAnswers] = useState<Answers>(() => {
    const kept = byDocument.get(key);
    return kept && (kept.appliedTo ?? text) === text ? kept : { choices: {}, speaksCurrent: false };
  });
  function update(change: Partial<Answers>): void {
    const next = { ...answers, appliedTo: undefined, ...change };
    byDocument.set(key, next);
    setAnswers(next);
  }
  return [answers, update];
}
