import type { ReactNode } from "react";
import { SPEC_VERSIONS } from "../../core/spec/tables.ts";
import { formatJson } from "../../core/json/edits.ts";
import { parseText } from "../../core/json/parse.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { notify, type Sheet, useDispatch, type Workspace } from "../workspace/state.ts";

function download({ text, file }: Sheet): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: file?.name ?? "agent-card.json" }).click();
  URL.revokeObjectURL(href);
}

export function EditorToolbar({ workspace: { sheet, earlier } }: { workspace: Workspace }): ReactNode {
  const dispatch = useDispatch();

  function format(): void {
    if (parseText(sheet.text).state === "parsed") dispatch({ type: "edit", text: formatJson(sheet.text) });
    else dispatch(notify("warning", "The text can be formatted once it is JSON. Problems says what is in the way."));
  }

  return (
    <div className="toolbar">
      <select
        aria-label="A2A version"
        className="quiet"
        value={sheet.spec ?? ""}
        onChange={({ target }) => dispatch({ type: "pin", spec: SPEC_VERSIONS.find((spec) => spec === target.value) })}
      >
        <option value="">Detect version</option>
        {SPEC_VERSIONS.map((version) => (
          <option key={version} value={version}>
            Judge as {version}
          </option>
        ))}
      </select>
      {earlier.length > 0 && (
        <button
          className="quiet"
          title="Bring back the text that was replaced"
          onClick={() => dispatch({ type: "undo" })}
        >
          Previous text
        </button>
      )}
      <button className="quiet" onClick={format}>
        Format
      </button>
      <CopyButton text={sheet.text}>Copy</CopyButton>
      <button className="quiet" onClick={() => download(sheet)}>
        Download
      </button>
    </div>
  );
}
