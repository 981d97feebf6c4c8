import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { standingsOf } from "../../core/clients/standing.ts";
import type { Guidance } from "../../core/repair/guide/guide.ts";
import type { Choice, Choices } from "../../core/repair/guide/review.ts";
import { toneOf, verdictOf } from "../../core/report/verdict.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { Steps } from "./Steps.tsx";
import { type RepairMode, REPAIR_MODES, repairer, describeCounts, TARGETS } from "./repairs.ts";
import typography from "../ui/typography.module.css";
import styles from "./RepairDialog.module.css";

interface Props {
  mode: RepairMode;
  doc: CardDocument;
  onClose: () => void;
}

export default function RepairDialog({ mode: opened, doc, onClose }: Props): ReactNode {
  const { text: before, spec, found: origin } = doc;
  const dispatch = useDispatch();
  const [mode, setMode] = useState(opened);
  const [{ choices, speaksCurrent }, answer] = useAnswers(doc);
  const protocol = speaksCurrent ? CURRENT : undefined;
  const {
    data: guidance,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ["guidance", doc, mode, choices, protocol],
    queryFn: ({ signal }) =>
      repairer.run((api) => api.guide(mode.kind, before, choices, { spec, origin, protocol }), signal),
    // The last guidance stays on show while the next is worked out, so a text box never loses the focus.
    placeholderData: keepPreviousData,
  });

  function choose(key: string, choice: Choice): void {
    answer({ choices: { ...choices, [key]: { ...choices[key], ...choice } } });
  }

  function apply(ready: Guidance): void {
    answer({ appliedTo: before });
    dispatch({
      type: "fix",
      before,
      text: ready.text,
      says: describe(mode, ready),
      details: ready.notes.filter(({ kind }) => kind !== "todo").map(({ message }) => message),
      converts: mode.kind !== "fix",
      unpins: !ready.keepsPin,
    });
    // The repair removes the button that opened this dialog, so move the focus to the panel.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <Dialog
      title={opened.title}
      shape="growing"
      confirm="Apply"
      onConfirm={guidance && !isFetching && guidance.text !== before ? () => apply(guidance) : undefined}
      onClose={onClose}
      outcome={
        guidance && (
          <>
            <Status tone={toneOf(guidance.result)}>{`Afterwards: ${verdictOf(guidance.result).join(" · ")}`}</Status>
            <ClientChips clients={standingsOf(guidance.result)} />
          </>
        )
      }
    >
      {opened === REPAIR_MODES.hybrid && <Targets chosen={mode} onChoose={setMode} />}
      {mode.asksProtocol && (
        <label>
          <input
            type="checkbox"
            checked={speaksCurrent}
            onChange={({ target }) => answer({ speaksCurrent: target.checked })}
          />{" "}
          The server already speaks A2A {CURRENT}
        </label>
      )}
      {isFetching && !guidance && <p className={typography.muted}>Working out the changes…</p>}
      {error && (
        <p>
          <Status tone="error">{`The text is unchanged. ${error.message}`}</Status>{" "}
          <button onClick={() => void refetch()}>Try again</button>
        </p>
      )}
      {guidance && (
        <Steps isStale={isFetching} before={before} guidance={guidance} choices={choices} onChoose={choose} />
      )}
    </Dialog>
  );
}

function describe({ done }: RepairMode, { applied, suggestions, questions, isComplete }: Guidance): string {
  const counts = describeCounts({
    safe: applied.safe,
    suggestions: suggestions.filter(({ isTicked }) => isTicked).length,
    answers: questions.filter(({ isAnswered }) => isAnswered).length,
  });
  return `${isComplete ? done : REPAIR_MODES.fix.done}${counts && ` with ${counts}`}.`;
}

function Targets({ chosen, onChoose }: { chosen: RepairMode; onChoose: (mode: RepairMode) => void }): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.targets}>
      <legend>Write the card for clients of</legend>
      {TARGETS.map(({ label, mode }) => (
        <label key={label}>
          <input type="radio" name={name} checked={mode === chosen} onChange={() => onChoose(mode)} /> {label}
        </label>
      ))}
    </fieldset>
  );
}

interface Answers {
  choices: Choices;
  speaksCurrent: boolean;
  /** The text that the answers were applied to. They are restored only if an undo restores that text. */
  appliedTo?: string;
}

const byDocument = new Map<number, Answers>();

/** What the user has ticked and typed in a document's repair dialog. It is kept when the dialog closes. */
function useAnswers({ key, text }: CardDocument): [Answers, (change: Partial<Answers>) => void] {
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
