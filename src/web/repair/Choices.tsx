import { type ComponentProps, type ReactNode, useId } from "react";
import type { Choice, Choices } from "../../core/repair/guide-review.ts";
import type { Objection, Question, Suggestion } from "../../core/repair/guide.ts";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";

export interface Choosing {
  choices: Choices;
  onChoose: (key: string, choice: Choice) => void;
}

const WITH_COMMAS = " Separate entries with commas.";

export function SuggestionRow({ suggestion, choices, onChoose }: Choosing & { suggestion: Suggestion }): ReactNode {
  const { key, title, reason, caution, editable, objection } = suggestion;
  const { isTicked = suggestion.isTicked, typed = editable?.value } = choices[key] ?? {};
  const id = useId();
  return (
    <li className="suggestion">
      <label>
        <input
          type="checkbox"
          checked={isTicked}
          aria-describedby={id}
          onChange={({ target }) => onChoose(key, { isTicked: target.checked })}
        />
        <span>
          <Prose>{editable ? `Set ${editable.label} to` : title}</Prose>
        </span>
      </label>
      {editable && (
        <TextBox
          aria-label={editable.label.replaceAll("`", "")}
          value={typed}
          objection={objection}
          onChange={({ target }) => onChoose(key, { isTicked: target.value.trim() !== "", typed: target.value })}
        />
      )}
      <div id={id} className="about">
        {reason && (
          <p className="muted">
            <Prose>{reason}</Prose>
          </p>
        )}
        {caution && <Remark severity="warning" message={caution} />}
      </div>
    </li>
  );
}

export function QuestionRow({ question, choices, onChoose }: Choosing & { question: Question }): ReactNode {
  const { key, asks, help, isList, objection } = question;
  const id = useId();
  return (
    <li className="question">
      <label htmlFor={id}>
        <Prose>{asks}</Prose>
      </label>
      <p id={`${id}-help`} className="about muted">
        <Prose>{isList ? help + WITH_COMMAS : help}</Prose>
      </p>
      <TextBox
        id={id}
        aria-describedby={`${id}-help`}
        value={choices[key]?.typed ?? ""}
        objection={objection}
        onChange={({ target }) => onChoose(key, { typed: target.value })}
      />
    </li>
  );
}

function TextBox({ objection, ...input }: ComponentProps<"input"> & { objection?: Objection }): ReactNode {
  const id = useId();
  return (
    <>
      <input
        {...input}
        type="text"
        autoComplete="off"
        autoCapitalize="off"
        aria-invalid={objection?.severity === "error"}
        aria-describedby={[id, input["aria-describedby"]].join(" ").trim()}
      />
      <div id={id} className="about" aria-live="polite">
        {objection && <Remark {...objection} />}
      </div>
    </>
  );
}

function Remark({ severity, message }: Objection): ReactNode {
  return (
    <Status tone={severity}>
      <span>
        <Prose>{message}</Prose>
      </span>
    </Status>
  );
}
