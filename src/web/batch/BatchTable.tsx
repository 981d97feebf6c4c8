import { type ReactNode, useCallback, useState } from "react";
import type { Severity } from "../../core/report.ts";
import { plural, visible } from "../../core/words.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { Status } from "../ui/Mark.tsx";
import { useTask } from "../workers/useTask.ts";
import { openFile, readFile } from "../workspace/opening.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import "./batch.css";

interface Row extends Record<Severity, number> {
  file: File;
  name: string;
  agent: string;
  verdict: "Valid" | "Invalid" | "Unreadable";
  layout: string;
}

type Column = Exclude<keyof Row, "file">;

const COLUMNS: [Column, title: string][] = [
  ["name", "File"],
  ["verdict", "Verdict"],
  ["layout", "Layout"],
  ["error", "Errors"],
  ["warning", "Warnings"],
  ["hint", "Hints"],
  ["agent", "Agent"],
];
const PAGE = 200;

/** The texts are not kept: a row reads its file again when it is opened. */
async function rowsOf(files: File[], signal: AbortSignal): Promise<Row[]> {
  const rows: Row[] = [];
  for (const file of files) {
    signal.throwIfAborted();
    const contents = await readFile(file);
    const row = { file, name: visible(file.name) };
    if ("fault" in contents) {
      rows.push({
        ...row,
        agent: `It ${contents.fault}.`,
        verdict: "Unreadable",
        layout: "",
        error: 1,
        warning: 0,
        hint: 0,
      });
      continue;
    }
    const { name, valid, layout, counts } = await backgroundAnalyzer.worker.run(
      (api) => api.analyze(contents.text),
      signal,
    );
    const agent = visible(name?.slice(0, 60) ?? "");
    rows.push({ ...row, agent, verdict: valid ? "Valid" : "Invalid", layout, ...counts });
  }
  return rows;
}

const collator = new Intl.Collator(undefined, { numeric: true });

interface Props {
  files: File[];
  workspace: Workspace;
  onClose: () => void;
}

export default function BatchTable({ files, workspace: { doc, earlier }, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const checking = useTask(useCallback((signal: AbortSignal) => rowsOf(files, signal), [files]));
  const [rows, failure] = checking.isPending ? [] : [checking.result, checking.error];
  const [[column, direction], setOrder] = useState<[Column, 1 | -1]>(["error", -1]);
  const [shown, setShown] = useState(PAGE);
  const sorted = rows?.toSorted((a, b) => direction * collator.compare(String(a[column]), String(b[column]))) ?? [];

  function sortBy(next: Column): void {
    const first = typeof rows?.[0]?.[next] === "number" ? -1 : 1;
    setOrder([next, next === column ? (-direction as 1 | -1) : first]);
  }

  function open(file: File): void {
    const edited = [...earlier, doc].findLast((each) => each.file === file && each.isEdited);
    if (edited)
      dispatch({
        type: "load",
        doc: edited,
        says: `Opened ${file.name} with your edits. The file itself is unchanged until you download it.`,
      });
    else void openFile(file).then(dispatch);
  }

  return (
    <section className="batch" aria-label="Files">
      <div className="buttons">
        <h2 aria-live="polite">
          {rows
            ? `${plural(rows.length, "file")}: ${rows.filter(({ verdict }) => verdict === "Valid").length} valid as saved`
            : failure !== undefined
              ? `The files were not checked. ${failure}`
              : `Checking ${plural(files.length, "file")}…`}
        </h2>
        <button className="quiet" onClick={onClose}>
          Close the table
        </button>
      </div>
      <div className="scroller">
        <table>
          <thead>
            <tr>
              {COLUMNS.map(([key, title]) => (
                <th
                  key={key}
                  scope="col"
                  aria-sort={key === column ? (direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <button className="jump" onClick={() => sortBy(key)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map(({ file, name, agent, verdict, layout, error, warning, hint }, index) => (
              <tr key={index} aria-current={file === doc.file || undefined}>
                <th scope="row">
                  <button className="jump" onClick={() => open(file)}>
                    {name}
                  </button>
                </th>
                <td>
                  <Status tone={verdict === "Valid" ? "good" : "error"}>{verdict}</Status>
                </td>
                <td>{layout}</td>
                <td>{error}</td>
                <td>{warning}</td>
                <td>{hint}</td>
                <td>{agent}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {sorted.length > shown && (
          <button onClick={() => setShown(shown * 4)}>Show more ({sorted.length - shown} left)</button>
        )}
      </div>
    </section>
  );
}
