import { type ReactNode, useCallback, useState } from "react";
import { NOTE_HEADINGS, type RepairResult } from "../../core/repair/notes.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { verdictOf } from "../../core/verdict.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { useTask } from "../workers/useTask.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { Diff } from "./Diff.tsx";
import { REPAIR_TITLES, repairer, type RepairKind } from "./repairs.ts";

interface Props {
  kind: RepairKind;
  doc: CardDocument;
  onClose: () => void;
}

export default function RepairDialog({ kind, doc, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const [speaksCurrent, setSpeaksCurrent] = useState(false);
  const isUpgrade = kind === "upgrade";
  const {
    result: repaired,
    error,
    isPending,
    retry,
  } = useTask(
    useCallback(
      (signal: AbortSignal) => {
        const { text, spec, found: origin } = doc;
        const protocol = speaksCurrent ? CURRENT : undefined;
        return repairer.run(
          (api) => (isUpgrade ? api.upgrade(text, { protocol, origin }) : api.fix(text, { spec, origin })),
          signal,
        );
      },
      [isUpgrade, doc, speaksCurrent],
    ),
  );
  const text = !isPending && repaired ? repaired.text : doc.text;

  function apply(): void {
    const says = isUpgrade ? `Upgraded the card to the ${CURRENT} layout.` : describeFixes(repaired!);
    dispatch({ type: "fix", before: doc.text, text, says, unpins: isUpgrade });
    // The button that opened this dialog is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <Dialog
      title={REPAIR_TITLES[kind]}
      confirm="Apply"
      onConfirm={text === doc.text ? undefined : apply}
      onClose={onClose}
    >
      {isUpgrade && (
        <label>
          <input type="checkbox" checked={speaksCurrent} onChange={({ target }) => setSpeaksCurrent(target.checked)} />{" "}
          The server already speaks A2A {CURRENT}
        </label>
      )}
      {isPending && <p className="muted">Working out the changes…</p>}
      {!isPending && error !== undefined && (
        <p>
          <Status tone="error">{`The text is unchanged. ${error}`}</Status> <button onClick={retry}>Try again</button>
        </p>
      )}
      {!isPending && repaired && <Changes before={doc.text} {...repaired} />}
    </Dialog>
  );
}

const MOST_NAMED = 2;

function describeFixes({ notes }: RepairResult): string {
  const changes = notes.filter(({ kind }) => kind === "changed").map(({ message }) => message);
  const rest = changes.length > MOST_NAMED ? [`And ${changes.length - MOST_NAMED} more.`] : [];
  return ["Applied the safe fixes.", ...changes.slice(0, MOST_NAMED), ...rest].join(" ");
}

function Changes({ before, text, notes, result }: RepairResult & { before: string }): ReactNode {
  return (
    <>
      <p>
        The text afterwards: <Status tone={result.valid ? "good" : "error"}>{verdictOf(result).join(" · ")}</Status>
      </p>
      {Object.entries(NOTE_HEADINGS).map(([noteKind, heading]) => {
        const listed = notes.filter((note) => note.kind === noteKind);
        return (
          listed.length > 0 && (
            <details key={noteKind} open={noteKind !== "changed"}>
              <summary>
                {heading} ({listed.length})
              </summary>
              <Paged items={listed} className="bullets">
                {({ message }) => (
                  <li>
                    <Prose>{message}</Prose>
                  </li>
                )}
              </Paged>
            </details>
          )
        );
      })}
      {text === before ? (
        <p className="muted">Nothing can be changed safely.</p>
      ) : (
        <Diff before={before} after={text} />
      )}
    </>
  );
}
