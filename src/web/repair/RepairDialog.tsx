import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { standingsOf } from "../../core/clients/standing.ts";
import type { Guidance } from "../../core/repair/guide/guide.ts";
import type { Choice } from "../../core/repair/guide/review.ts";
import { toneOf, verdictOf } from "../../core/report/verdict.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { Steps } from "./Steps.tsx";
import { Targets } from "./Targets.tsx";
import { type Flow, FLOWS, repairer, tally } from "./repairs.ts";
import { useAnswers } from "./useAnswers.ts";
import typography from "../ui/typography.module.css";

interface Props {
  flow: Flow;
  doc: CardDocument;
  onClose: () => void;
}

export default function RepairDialog({ flow: opened, doc, onClose }: Props): ReactNode {
  const { text: before, spec, found: origin } = doc;
  const dispatch = useDispatch();
  const [flow, setFlow] = useState(opened);
  const [{ choices, speaksCurrent }, answer] = useAnswers(doc);
  const protocol = speaksCurrent ? CURRENT : undefined;
  const {
    data: guidance,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ["guidance", doc, flow, choices, protocol],
    queryFn: ({ signal }) =>
      repairer.run((api) => api.guide(flow.kind, before, choices, { spec, origin, protocol }), signal),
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
      says: describe(flow, ready),
      details: ready.notes.filter(({ kind }) => kind !== "todo").map(({ message }) => message),
      converts: flow.kind !== "fix",
      unpins: !ready.keepsPin,
    });
    // The button that opened this dialog is about to go.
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
      {opened === FLOWS.hybrid && <Targets chosen={flow} onChoose={setFlow} />}
      {flow.asksProtocol && (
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

function describe({ done }: Flow, { applied, suggestions, questions, isComplete }: Guidance): string {
  const counts = tally({
    safe: applied.safe,
    suggestions: suggestions.filter(({ isTicked }) => isTicked).length,
    answers: questions.filter(({ isAnswered }) => isAnswered).length,
  });
  return `${isComplete ? done : FLOWS.fix.done}${counts && ` with ${counts}`}.`;
}
