import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { standingsOf } from "../../core/clients/standing.ts";
import { withChoice } from "../../core/repair/guide/choices.ts";
import type { Guidance } from "../../core/repair/guide/guide.ts";
import { toneOf, verdictOf } from "../../core/report/verdict.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { outcomeOf } from "./outcome.ts";
import { type RepairMode, REPAIR_TITLES, repairer } from "./repairs.ts";
import { ServerVersions } from "./ServerVersions.tsx";
import { Steps } from "./Steps.tsx";
import { useAnswers } from "./useAnswers.ts";
import typography from "../ui/typography.module.css";

interface Props {
  mode: RepairMode;
  doc: CardDocument;
  onClose: () => void;
}

export default function RepairDialog({ mode, doc, onClose }: Props): ReactNode {
  const { text: before, spec, found: origin } = doc;
  const dispatch = useDispatch();
  const { answers, answer, opening } = useAnswers(doc);
  const choices = answers?.choices;
  const known = opening.data?.known;
  const speaks = answers?.speaks ?? known?.speaks;
  const kind = mode === "convert" ? speaks : "fix";
  const guiding = useQuery({
    queryKey: ["guidance", doc, kind, choices],
    queryFn:
      kind && choices
        ? ({ signal }) => repairer.run((api) => api.guide(kind, before, choices, { spec, origin }), signal)
        : skipToken,
    // The last guidance stays on show while the next is worked out, so a text box never loses the focus.
    placeholderData: keepPreviousData,
  });
  const { data: guidance, isPlaceholderData: isStale } = guiding;
  const failed = [opening, guiding].find(({ error }) => error);

  function apply(ready: Guidance): void {
    answer({ isApplied: true });
    dispatch({
      type: "fix",
      before,
      text: ready.text,
      ...outcomeOf(mode, kind!, ready),
      details: ready.notes.filter((note) => note.kind !== "todo").map(({ message }) => message),
      converts: mode === "convert",
      unpins: !ready.keepsPin,
    });
    // The repair removes the button that opened this dialog, so move the focus to the panel.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <Dialog
      title={REPAIR_TITLES[mode]}
      shape="growing"
      confirm="Apply"
      onConfirm={guidance && !isStale && guidance.text !== before ? () => apply(guidance) : undefined}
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
      {mode === "convert" && answers && (
        <ServerVersions speaks={speaks} known={known?.reason} onChoose={(chosen) => answer({ speaks: chosen })} />
      )}
      {(opening.isFetching || guiding.isFetching) && !guidance && (
        <p className={typography.muted}>Working out the changes…</p>
      )}
      {failed && (
        <p>
          <Status tone="error">{`The text is unchanged. ${failed.error!.message}`}</Status>{" "}
          <button onClick={() => void failed.refetch()}>Try again</button>
        </p>
      )}
      {guidance && choices && (
        <Steps
          isStale={isStale}
          before={before}
          guidance={guidance}
          choices={choices}
          onChoose={(key, choice) => answer({ choices: withChoice(choices, key, choice) })}
        />
      )}
    </Dialog>
  );
}
