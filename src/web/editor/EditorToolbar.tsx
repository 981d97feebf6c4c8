import type { ReactNode } from "react";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import { format } from "../repair/repairs.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { download } from "../ui/download.ts";
import { fileNameOf } from "../workspace/document.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import { pasteFromClipboard } from "./paste.ts";
import { IS_TOUCH } from "./touch.ts";

interface Props {
  workspace: Workspace;
  /** More buttons. */
  children: ReactNode;
}

export function EditorToolbar({ workspace: { doc }, children }: Props): ReactNode {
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
      <button className="quiet" onClick={() => void format(doc.text).then(dispatch)}>
        Format
      </button>
      {IS_TOUCH && (
        <button className="quiet" onClick={() => void pasteFromClipboard().then(dispatch)}>
          Paste
        </button>
      )}
      <CopyButton text={doc.text}>Copy</CopyButton>
      <button className="quiet" onClick={() => download(fileNameOf(doc), doc.text)}>
        Download
      </button>
      {children}
    </div>
  );
}
