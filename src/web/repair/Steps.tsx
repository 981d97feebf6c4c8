import type { ReactNode } from "react";
import type { Guidance, Suggestion } from "../../core/repair/guide/guide.ts";
import { type Note, NOTE_HEADINGS } from "../../core/repair/notes.ts";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type ChoiceProps, QuestionRow, SuggestionRow } from "./Choices.tsx";
import { Diff } from "./Diff.tsx";
import typography from "../ui/typography.module.css";
import styles from "./Steps.module.css";

interface Props extends ChoiceProps {
  before: string;
  guidance: Guidance;
  /** The guidance is for earlier choices. */
  isStale: boolean;
}

/** Suggestions that follow from an answer come below the questions, so that typing never moves a question. */
export function Steps({ before, guidance, isStale, ...choiceProps }: Props): ReactNode {
  const { text, notes, applied, suggestions, questions } = guidance;
  const notesOf = (kind: Note["kind"]): Note[] => notes.filter((note) => note.kind === kind);
  const suggestionRow = (suggestion: Suggestion): ReactNode => (
    <SuggestionRow key={suggestion.key} suggestion={suggestion} {...choiceProps} />
  );
  return (
    <div className={styles.steps} aria-busy={isStale}>
      <Step heading="Questions" items={questions}>
        {(question) => <QuestionRow key={question.key} question={question} {...choiceProps} />}
      </Step>
      <Step heading="Suggestions" items={suggestions.filter(({ followsAnswer }) => !followsAnswer)}>
        {suggestionRow}
      </Step>
      <Step heading="Suggested by your answers" items={suggestions.filter(({ followsAnswer }) => followsAnswer)}>
        {suggestionRow}
      </Step>
      <Notes
        heading={applied.safe > 0 ? `Safe fixes (${applied.safe})` : NOTE_HEADINGS.changed}
        notes={notesOf("changed")}
      />
      {(["dropped", "todo"] as const).map((kind) => (
        <Notes key={kind} heading={`${NOTE_HEADINGS[kind]} (${notesOf(kind).length})`} notes={notesOf(kind)} isOpen />
      ))}
      {text === before ? (
        <p className={typography.muted}>The text is unchanged so far.</p>
      ) : (
        <Diff before={before} after={text} />
      )}
    </div>
  );
}

interface StepProps<Item> {
  heading: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

function Step<Item>({ heading, items, children }: StepProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <Paged items={items} label={heading}>
        {children}
      </Paged>
    </section>
  );
}

function Notes({ heading, notes, isOpen }: { heading: string; notes: Note[]; isOpen?: boolean }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>{heading}</summary>
      <Paged items={notes} className={typography.bullets}>
        {({ message }) => (
          <li>
            <Prose>{message}</Prose>
          </li>
        )}
      </Paged>
    </details>
  );
}
