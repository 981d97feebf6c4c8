import { type ReactNode, useMemo, useState } from "react";
import { fix } from "../../core/repair/fix.ts";
import { NOTE_HEADINGS } from "../../core/repair/repair.ts";
import { upgrade } from "../../core/repair/upgrade.ts";
import { verdictOf } from "../../core/result.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Sheet, useDispatch } from "../workspace/state.ts";
import Diff from "./Diff.tsx";

export type RepairKind = "Fix all" | "Upgrade to 1.0";

interface Props {
  kind: RepairKind;
  sheet: Sheet;
  onClose: () => void;
}

export default function RepairDialog({ kind, sheet, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const [speaksCurrent, setSpeaksCurrent] = useState(false);
  const isUpgrade = kind === "Upgrade to 1.0";
  const { text, notes, result } = useMemo(() => {
    const origin = sheet.found;
    return isUpgrade
      ? upgrade(sheet.text, { protocol: speaksCurrent ? "1.0" : undefined, origin })
      : fix(sheet.text, { spec: sheet.spec, origin });
  }, [isUpgrade, sheet, speaksCurrent]);

  function apply(): void {
    const says = isUpgrade ? "Upgraded the card to the 1.0 layout." : "Applied the safe fixes.";
    dispatch({ type: "load", sheet: { ...sheet, text, isEdited: true, ...(isUpgrade && { spec: undefined }) }, says });
    // The button that opened this dialog is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <Dialog title={kind} confirm="Apply" onConfirm={text === sheet.text ? undefined : apply} onClose={onClose}>
      <p>
        The text afterwards: <Status tone={result.valid ? "good" : "error"}>{verdictOf(result).join(" · ")}</Status>
      </p>
      {isUpgrade && (
        <label>
          <input type="checkbox" checked={speaksCurrent} onChange={({ target }) => setSpeaksCurrent(target.checked)} />{" "}
          The server already speaks A2A 1.0
        </label>
      )}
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
      {text === sheet.text ? (
        <p className="muted">Nothing can be changed safely.</p>
      ) : (
        <Diff before={sheet.text} after={text} />
      )}
    </Dialog>
  );
}
