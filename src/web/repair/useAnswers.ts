import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { KnownVersions, Speaks } from "../../core/repair/convert/server-versions.ts";
import type { Choices } from "../../core/repair/guide/choices.ts";
import type { CardDocument } from "../workspace/state.ts";
import { repairer } from "./repairs.ts";

export interface Answers {
  /** The text that the choices are about. */
  text: string;
  choices: Choices;
  speaks?: Speaks;
  /** Answers that were applied come back only if an undo restores their text. */
  isApplied?: boolean;
}

const byDocument = new Map<number, Answers>();

interface Opening {
  answers: Answers;
  known?: KnownVersions;
}

/** What the user has ticked and typed in a document's repair dialog. It outlasts the dialog, and follows edits to the card. */
export function useAnswers(doc: CardDocument): {
  /** Absent until the opening is worked out. */
  answers?: Answers;
  answer: (change: Partial<Answers>) => void;
  opening: UseQueryResult<Opening>;
} {
  const { key, text, spec, framework, found, live, sent } = doc;
  const subject = useMemo(
    () => ({ key, text, evidence: { found, live, sent }, settings: { spec, framework } }),
    [key, text, spec, framework, found, live, sent],
  );
  const opening = useQuery({
    queryKey: ["repair opening", subject],
    async queryFn({ signal }): Promise<Opening> {
      const last = byDocument.get(key);
      const kept = last && (!last.isApplied || last.text === text) ? last : { text, choices: {} };
      const { choices, known } = await repairer.run(
        (api) => api.prepare(text, subject.evidence, subject.settings, kept),
        signal,
      );
      return { answers: { ...kept, text, choices }, known };
    },
  });

  const [changed, setChanged] = useState<Answers>();
  const answers = changed?.text === text ? changed : opening.data?.answers;
  function answer(change: Partial<Answers>): void {
    if (!answers) return;
    const next = { ...answers, isApplied: false, ...change };
    byDocument.set(key, next);
    setChanged(next);
  }
  return { answers, answer, opening };
}
