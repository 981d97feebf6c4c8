import { type ReactNode, useCallback, useState } from "react";
import { standingsOf } from "../../core/clients/standing.ts";
import type { Choice, Choices } from "../../core/repair/guide-review.ts";
import type { Guidance } from "../../core/repair/guide.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { toneOf, verdictOf } from "../../core/verdict.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { useTask } from "../workers/useTask.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { type Flow, FLOWS, repairer } from "./repairs.ts";
import { Steps } from "./Steps.tsx";
import { tally } from "./tally.ts";
import { Targets } from "./Targets.tsx";
import "./repair.css";

interface Props {
  flow: Flow;
  doc: CardDocument;
  onClose: () => void;
}

export default function RepairDialog({
  flow: opened,
  doc: { text: before, spec, found: origin },
  onClose,
}: Props): ReactNode {
  const dispatch = useDispatch();
  const [flow, setFlow] = useState(opened);
  const [choices, setChoices] = useState<Choices>({});
  const [speaksCurrent, setSpeaksCurrent] = useState(false);
  const protocol = speaksCurrent ? CURRENT : undefined;
  const repair = useCallback(
    (signal: AbortSignal) =>
      repairer.run((api) => api.guide(flow.kind, before, choices, { spec, origin, protocol }), signal),
    [flow, before, choices, spec, origin, protocol],
  );
  // The last guidance stays on show while the next is worked out, so a text box never loses the focus.
  const { result: guidance, error, isPending, retry } = useTask(repair);

  function choose(key: string, choice: Choice): void {
    setChoices((earlier) => ({ ...earlier, [key]: { ...earlier[key], ...choice } }));
  }

  function apply(ready: Guidance): void {
    dispatch({ type: "fix", before, text: ready.text, says: describe(flow, ready), unpins: !ready.keepsPin });
    // The button that opened this dialog is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <Dialog
      title={opened.title}
      confirm="Apply"
      onConfirm={guidance && !isPending && guidance.text !== before ? () => apply(guidance) : undefined}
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
      {opened === FLOWS.hybrid && <Targets chosen={flow} onChoose={setFlow} />}
      {flow.asksProtocol && (
        <label>
          <input type="checkbox" checked={speaksCurrent} onChange={({ target }) => setSpeaksCurrent(target.checked)} />{" "}
          The server already speaks A2A {CURRENT}
        </label>
      )}
      {isPending && !guidance && <p className="muted">Working out the changes…</p>}
      {!isPending && error !== undefined && (
        <p>
          <Status tone="error">{`The text is unchanged. ${error}`}</Status> <button onClick={retry}>Try again</button>
        </p>
      )}
      {guidance && <Steps before={before} guidance={guidance} choices={choices} onChoose={choose} />}
    </Dialog>
  );
}

const MOST_NAMED = 2;

function describe({ done }: Flow, { applied, suggestions, questions, notes, isComplete }: Guidance): string {
  const counts = tally({
    safe: applied.safe,
    suggestions: suggestions.filter(({ isTicked }) => isTicked).length,
    answers: questions.filter(({ isAnswered }) => isAnswered).length,
  });
  const changes = notes.filter(({ kind }) => kind !== "todo").map(({ message }) => message);
  const rest = changes.length > MOST_NAMED ? [`And ${changes.length - MOST_NAMED} more.`] : [];
  const opening = `${isComplete ? done : FLOWS.fix.done}${counts && ` with ${counts}`}.`;
  return [opening, ...changes.slice(0, MOST_NAMED), ...rest].join(" ");
}
