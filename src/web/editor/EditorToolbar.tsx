import type { ReactNode } from "react";
import { visible } from "../../core/common/words.ts";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import { format } from "../repair/repairs.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { download } from "../ui/download.ts";
import { fileNameOf, pathOf } from "../workspace/document.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import { rowBeforePaste } from "../workspace/table.ts";
import { useAction } from "../workspace/useAction.ts";
import controls from "../ui/controls.module.css";
import styles from "./EditorToolbar.module.css";

interface Props {
  workspace: Workspace;
  children: ReactNode;
}

export function EditorToolbar({ workspace, children }: Props): ReactNode {
  const { doc, table } = workspace;
  const row = rowBeforePaste(workspace);
  const dispatch = useDispatch();
  const formatText = useAction(format);

  return (
    <div className={styles.toolbar}>
      {table.includes(doc.key) && <h2 className={styles.row}>{visible(pathOf(doc))}</h2>}
      {row && (
        <p className={styles.row}>
          <button className={`${controls.jump} ${controls.link}`} onClick={() => dispatch({ type: "replaceRow" })}>
            Replace {visible(pathOf(row))} in the table with this card
          </button>
        </p>
      )}
      <select
        aria-label="A2A version"
        className={controls.quiet}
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
      <button className={controls.quiet} onClick={() => formatText(doc.text)}>
        Format
      </button>
      <CopyButton text={doc.text}>Copy</CopyButton>
      <button className={controls.quiet} onClick={() => download(fileNameOf(doc), doc.text)}>
        Download
      </button>
      {children}
    </div>
  );
}
