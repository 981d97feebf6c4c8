import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { comparisonAsMarkdown, outcomeOf, worstImpactOf } from "../../core/compare/describe.ts";
import { inlineCode } from "../../core/report/markdown/text.ts";
import { Diff } from "../repair/Diff.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { WorkerClient } from "../workers/WorkerClient.ts";
import type { CardDocument } from "../workspace/state.ts";
import { Changes, TONES } from "./Changes.tsx";
import { Chooser, type CompareProps } from "./Chooser.tsx";
import type { CompareApi, Compared } from "./compare.worker.ts";
import { type OtherCard, fetchEvidenceOf } from "./other-card.ts";
import { useChoice } from "./useChoice.ts";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./CompareDialog.module.css";

const comparer = new WorkerClient<CompareApi>(
  () => new Worker(new URL("./compare.worker.ts", import.meta.url), { type: "module" }),
);

type Sides = [old: OtherCard, next: OtherCard];

interface Props extends CompareProps {
  other?: OtherCard;
  onChoose: (other?: OtherCard) => void;
  onClose: () => void;
}

export default function CompareDialog({ other, onChoose, onClose, ...props }: Props): ReactNode {
  const { doc } = props;
  const choice = useChoice(doc, props.connection.address, onChoose);
  const sides = useMemo(() => other && sidesOf(doc, other), [doc, other]);
  const {
    data: compared,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ["comparison", sides],
    queryFn: sides ? ({ signal }) => compare(sides, signal) : skipToken,
  });
  const [old, next] = sides ?? [];

  return (
    <Dialog
      title="Compare"
      shape={compared && "full"}
      onClose={onClose}
      outcome={
        compared && (
          <Status tone={TONES[worstImpactOf(compared.comparison) ?? "safe"]}>
            {outcomeOf(compared.comparison).join(" · ")}
          </Status>
        )
      }
    >
      {other && old && next ? (
        <div className={styles.comparison}>
          <div className={`${layouts.buttons} ${styles.actions}`}>
            <button autoFocus onClick={() => onChoose(undefined)}>
              Choose another
            </button>
            <button onClick={() => onChoose({ ...other, isNewer: !other.isNewer })}>Swap</button>
            {compared && (
              <CopyButton
                text={() =>
                  comparisonAsMarkdown(compared.comparison, `${inlineCode(old.title)} → ${inlineCode(next.title)}`)
                }
              >
                Copy as Markdown
              </CopyButton>
            )}
          </div>
          {isFetching && <p className={typography.muted}>Comparing the cards…</p>}
          {error && (
            <p role="alert">
              <Status tone="error">
                <Prose>{error.message}</Prose>
              </Status>{" "}
              <button onClick={() => void refetch()}>Try again</button>
            </p>
          )}
          {error && <Diff before={old.text} after={next.text} />}
          {compared && (
            <Changes {...compared} titles={{ before: `Old · ${old.title}`, after: `New · ${next.title}` }} />
          )}
        </div>
      ) : (
        <Chooser {...props} choice={choice} />
      )}
    </Dialog>
  );
}

async function compare([old, next]: Sides, signal: AbortSignal): Promise<Compared> {
  const compared = await comparer.run(async (api) => api.compare(old.text, next.text, [old, next]), signal);
  if ("comparison" in compared) return compared;
  throw new Error(`${(compared.side === "old" ? old : next).title} cannot be compared. ${compared.reason}`);
}

function sidesOf(doc: CardDocument, other: OtherCard): Sides {
  const own = { text: doc.text, title: "The card in the editor", ...fetchEvidenceOf(doc, doc.text) };
  return other.isNewer ? [own, other] : [other, own];
}
