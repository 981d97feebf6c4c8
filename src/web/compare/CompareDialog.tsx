import { type ReactNode, useCallback } from "react";
import { comparisonAsMarkdown, outcomeOf, worstImpactOf } from "../../core/compare/describe.ts";
import { inlineCode } from "../../core/markdown/text.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { useTask } from "../workers/useTask.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import { Changes, TONES } from "./Changes.tsx";
import { Chooser } from "./Chooser.tsx";
import type { CompareApi, Compared } from "./compare.worker.ts";
import type { CompareProps } from "./CompareButton.tsx";
import type { OtherCard } from "./other-card.ts";
import "./compare.css";

const comparer = new WorkerClient<CompareApi>(
  () => new Worker(new URL("./compare.worker.ts", import.meta.url), { type: "module" }),
);

interface Props extends CompareProps {
  other?: OtherCard;
  onChoose: (other?: OtherCard) => void;
  onClose: () => void;
}

export default function CompareDialog({ other, onChoose, onClose, ...props }: Props): ReactNode {
  const { text } = props.doc;
  const { secrets } = props.connection;
  const compare = useCallback(
    async (signal: AbortSignal): Promise<Compared> => {
      const [old, next] = sidesOf(text, other!);
      const compared = await comparer.run(async (api) => api.compare(old.text, next.text, secrets), signal);
      if ("comparison" in compared) return compared;
      throw new Error(`${(compared.side === "old" ? old : next).title} cannot be compared. ${compared.reason}`);
    },
    [text, other, secrets],
  );
  const { result, error, isPending, retry } = useTask(other && compare);
  const compared = isPending ? undefined : result;
  const [old, next] = other ? sidesOf(text, other) : [];

  return (
    <Dialog
      title="Compare"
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
        <div className="comparison">
          <div className="buttons">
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
          {isPending && <p className="muted">Comparing the cards…</p>}
          {!isPending && error !== undefined && (
            <p role="alert">
              <Status tone="error">
                <Prose>{error}</Prose>
              </Status>{" "}
              <button onClick={retry}>Try again</button>
            </p>
          )}
          {compared && (
            <Changes {...compared} titles={{ before: `Old · ${old.title}`, after: `New · ${next.title}` }} />
          )}
        </div>
      ) : (
        <Chooser {...props} onChoose={onChoose} />
      )}
    </Dialog>
  );
}

function sidesOf(text: string, other: OtherCard): [old: OtherCard, next: OtherCard] {
  const own = { text, title: "The card in the editor" };
  return other.isNewer ? [own, other] : [other, own];
}
