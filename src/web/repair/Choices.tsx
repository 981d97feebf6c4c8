import { type ComponentProps, type ReactNode, useId } from "react";
import { visible } from "../../core/common/words.ts";
import type { Objection, AskedQuestion, Suggestion } from "../../core/repair/guide/guide.ts";
import type { Choice, Choices } from "../../core/repair/guide/choices.ts";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import typography from "../ui/typography.module.css";
import styles from "./Choices.module.css";

export interface ChoiceProps {
  choices: Choices;
  onChoose: (key: string, choice: Choice) => void;
}

const WITH_COMMAS = " Separate entries with commas.";
/** The diff shows the rest. */
const LONGEST_SHOWN = 300;

const asCode = (json: string): string =>
  `\`${visible(json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json).replaceAll("`", "'")}\``;

export function SuggestionRow({ suggestion, choices, onChoose }: ChoiceProps & { suggestion: Suggestion }): ReactNode {
  const { key, title, reason, caution, replaces, editable, objection } = suggestion;
  const { isTicked = suggestion.isTicked, typed = editable?.value } = choices[key] ?? {};
  const id = useId();
  const from = replaces[0] && `from ${asCode(replaces[0].before)} `;
  return (
    <li className={styles.suggestion}>
      <label>
        <input
          type="checkbox"
          checked={isTicked}
          aria-describedby={id}
          onChange={({ target }) => onChoose(key, { isTicked: target.checked })}
        />
        <span>
          <Prose>{editable ? `${from ? "Change" : "Set"} ${editable.label} ${from ?? ""}to` : title}</Prose>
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
      <div id={id} className={styles.about}>
        {!editable &&
          replaces.map(({ label, before, after }) => (
            <p key={label}>
              <Prose>{`${label} changes from ${asCode(before)} to ${asCode(after)}.`}</Prose>
            </p>
          ))}
        {reason && (
          <p className={typography.muted}>
            <Prose>{reason}</Prose>
          </p>
        )}
        {caution && <Caution severity="warning" message={caution} />}
      </div>
    </li>
  );
}

export function QuestionRow({ question, choices, onChoose }: ChoiceProps & { question: AskedQuestion }): ReactNode {
  const { key, asks, help, isList, objection } = question;
  const id = useId();
  return (
    <li className={styles.question}>
      <label htmlFor={id}>
        <Prose>{asks}</Prose>
      </label>
      <p id={`${id}-help`} className={`${styles.about} ${typography.muted}`}>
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
      <div id={id} className={styles.about} aria-live="polite">
        {objection && <Caution {...objection} />}
      </div>
    </>
  );
}

function Caution({ severity, message }: Objection): ReactNode {
  return (
    <Status tone={severity}>
      <span>
        <Prose>{message}</Prose>
      </span>
    </Status>
  );
}
