import { type ReactNode, useCallback, useMemo, useState } from "react";
import { plural } from "../../core/words.ts";
import { onDemand } from "../network/on-demand.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { download } from "../ui/download.ts";
import { Status } from "../ui/Mark.tsx";
import { useTask } from "../workers/useTask.ts";
import { type CardDocument, notify, useDispatch } from "../workspace/state.ts";
import { Filters } from "./Filters.tsx";
import { type Chosen, filterRows } from "./row-filters.ts";
import { checkRows, type Column, describeRows, markdownOf, type Order, sortRows } from "./rows.ts";
import "./batch.css";

const loadArchive = onDemand(() => import("./archive.ts"));

const COLUMNS: [Column, title: string][] = [
  ["name", "File"],
  ["verdict", "Verdict"],
  ["layout", "Layout"],
  ["error", "Errors"],
  ["warning", "Warnings"],
  ["hint", "Hints"],
  ["usableBy", "Clients"],
  ["agent", "Agent"],
];
const PAGE = 500;

export default function BatchTable({ docs, currentKey }: { docs: CardDocument[]; currentKey: number }): ReactNode {
  const dispatch = useDispatch();
  // While an edit is being checked, the earlier rows stay.
  const { result: rows, error: failure } = useTask(
    useCallback((signal: AbortSignal) => checkRows(docs, signal), [docs]),
  );
  const [order, setOrder] = useState<Order>(["error", -1]);
  const [column, direction] = order;
  const [shown, setShown] = useState(PAGE);
  const [chosen, setChosen] = useState<Chosen>({});
  const matching = useMemo(() => filterRows(rows ?? [], chosen), [rows, chosen]);
  const sorted = useMemo(() => sortRows(matching, order), [matching, order]);

  function sortBy(next: Column): void {
    const first = typeof rows?.[0]?.[next] === "number" ? -1 : 1;
    setOrder([next, next === column ? (-direction as 1 | -1) : first]);
  }

  function open({ key }: CardDocument): void {
    dispatch({ type: "show", key });
    // A long table leaves little of the editor in view.
    document.querySelector(".panes")!.scrollIntoView({ block: "nearest" });
  }

  function downloadAll(): void {
    loadArchive().then(
      ({ archiveOf }) => download("agent-cards.zip", archiveOf(docs), "application/zip"),
      ({ message }: Error) => dispatch(notify("error", `Nothing was downloaded. ${message}`)),
    );
  }

  return (
    <section className="batch" aria-label="Files">
      <div className="buttons">
        <h2 aria-live="polite">
          {rows
            ? describeRows(rows) + (matching.length < rows.length ? `; ${matching.length} shown` : "")
            : failure !== undefined
              ? `The files were not checked. ${failure}`
              : `Checking ${plural(docs.length, "file")}…`}
        </h2>
        {rows && <Filters rows={rows} chosen={chosen} onChoose={setChosen} />}
        {rows && <CopyButton text={() => markdownOf(matching)}>Copy as Markdown</CopyButton>}
        <button className="quiet" onClick={downloadAll}>
          Download all
        </button>
        <button className="quiet" onClick={() => dispatch({ type: "table", docs: [] })}>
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
            {sorted
              .slice(0, shown)
              .map(({ doc, name, agent, verdict, tone, clients, layout, error, warning, hint }) => (
                <tr key={doc.key} aria-current={doc.key === currentKey || undefined}>
                  <th scope="row">
                    <button className="jump" onClick={() => open(doc)}>
                      {name}
                    </button>
                    {doc.isEdited && <span className="muted"> edited</span>}
                  </th>
                  <td>
                    <Status tone={tone}>{verdict}</Status>
                  </td>
                  <td>{layout}</td>
                  <td>{error}</td>
                  <td>{warning}</td>
                  <td>{hint}</td>
                  <td>
                    <ClientChips clients={clients} />
                  </td>
                  <td>{agent}</td>
                </tr>
              ))}
          </tbody>
        </table>
        {rows && sorted.length === 0 && <p className="empty">No card matches the filters.</p>}
        {sorted.length > shown && (
          <button onClick={() => setShown(shown * 4)}>Show more ({sorted.length - shown} left)</button>
        )}
      </div>
    </section>
  );
}
