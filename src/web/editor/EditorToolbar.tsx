import type { ReactNode } from "react";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import { format } from "../repair/repairs.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { type CardDocument, useDispatch, type Workspace } from "../workspace/state.ts";
import { pasteFromClipboard } from "./paste.ts";
import { IS_TOUCH } from "./touch.ts";

function download({ text, file }: CardDocument): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: file?.name ?? "agent-card.json" }).click();
  URL.revokeObjectURL(href);
}

export function EditorToolbar({ workspace: { doc, earlier } }: { workspace: Workspace }): ReactNode {
  const dispatch = useDispatch();

  return (
    <div className="toolbar">
      <select
        aria-label="A2A version"
        className="quiet"
        value={doc.spec ?? ""}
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
      <button className="quiet" onClick={() => void format(doc.text).then(dispatch)}>
        Format
      </button>
      {IS_TOUCH && (
        <button className="quiet" onClick={() => void pasteFromClipboard().then(dispatch)}>
          Paste
        </button>
      )}
      <CopyButton text={doc.text}>Copy</CopyButton>
      <button className="quiet" onClick={() => download(doc)}>
        Download
      </button>
    </div>
  );
}
