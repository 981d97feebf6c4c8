import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { plural, series, visible } from "../../core/common/words.ts";
import { ClientChips } from "../ui/ClientChip.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Status } from "../ui/Mark.tsx";
import { download } from "../ui/download.ts";
import { pathOf } from "../workspace/document.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { Filters } from "./Filters.tsx";
import { archiveOf } from "./archive.ts";
import { type FilterValues, filterRows } from "./row-filters.ts";
import { checkRows, type Column, describeRows, markdownOf, type Order, sortRows } from "./rows.ts";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./BatchTable.module.css";

const COLUMNS: [Column, title: string][] = [
  ["agent", "Agent"],
  ["name", "File"],
  ["verdict", "Verdict"],
  ["layout", "Layout"],
  ["error", "Errors"],
  ["warning", "Warnings"],
  ["hint", "Hints"],
  ["usableBy", "Clients"],
];
const PAGE = 500;

export default function BatchTable({ docs, currentKey }: { docs: CardDocument[]; currentKey: number }): ReactNode {
  const dispatch = useDispatch();
  // While an edit is being checked, the earlier rows stay.
  const { data: rows, error: failure } = useQuery({
    queryKey: ["table", docs],
    queryFn: ({ signal }) => checkRows(docs, signal),
    placeholderData: keepPreviousData,
  });
  const [order, setOrder] = useState<Order>(["error", -1]);
  const [column, direction] = order;
  const [shown, setShown] = useState(PAGE);
  const [chosen, setChosen] = useState<FilterValues>({});
  const matching = useMemo(() => filterRows(rows ?? [], chosen), [rows, chosen]);
  const sorted = useMemo(() => sortRows(matching, order), [matching, order]);
  const omissions = [...new Set(docs.flatMap((doc) => doc.omissions ?? []))];

  function sortBy(next: Column): void {
    const first = typeof rows?.[0]?.[next] === "number" ? -1 : 1;
    setOrder([next, next === column ? (-direction as 1 | -1) : first]);
  }

  function open({ key }: CardDocument): void {
    dispatch({ type: "show", key });
    // A long table leaves little of the editor in view.
    document.getElementById("panes")!.scrollIntoView({ block: "nearest" });
  }

  function downloadAll(): void {
    download("agent-cards.zip", archiveOf(docs), "application/zip");
    const details = docs.flatMap(({ fault }) => fault ?? []);
    const names = series(docs.filter(({ fault }) => fault).map((doc) => visible(pathOf(doc))));
    const text = `The download leaves out ${names}, which could not be read.`;
    if (details.length > 0) dispatch({ type: "notify", notice: { tone: "warning", text, details } });
  }

  return (
    <section className={styles.batch} aria-label="Files">
      <div className={`${layouts.buttons} ${styles.heading}`}>
        <h2 aria-live="polite">
          {rows
            ? describeRows(rows) + (matching.length < rows.length ? `; ${matching.length} shown` : "")
            : failure
              ? `The files were not checked. ${failure.message}`
              : `Checking ${plural(docs.length, "file")}…`}
        </h2>
        {rows && <Filters rows={rows} chosen={chosen} onChoose={setChosen} />}
        {rows && <CopyButton text={() => markdownOf(matching)}>Copy as Markdown</CopyButton>}
        <button className={controls.quiet} onClick={downloadAll}>
          Download all
        </button>
        <button className={controls.quiet} onClick={() => dispatch({ type: "rows", table: [] })}>
          Close the table
        </button>
      </div>
      {omissions.map((omission) => (
        <p key={omission} className={styles.omission}>
          <Status tone="warning">{omission}</Status>
        </p>
      ))}
      <div className={styles.scroller}>
        <table>
          <thead>
            <tr>
              {COLUMNS.map(([key, title]) => (
                <th
                  key={key}
                  scope="col"
                  aria-sort={key === column ? (direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <button className={controls.jump} onClick={() => sortBy(key)}>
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
                  <td className={styles.agent}>{agent}</td>
                  <th scope="row">
                    <button className={controls.jump} onClick={() => open(doc)}>
                      {name}
                    </button>
                    {doc.isEdited && <span className={typography.muted}> edited</span>}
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
                </tr>
              ))}
          </tbody>
        </table>
        {rows && sorted.length === 0 && <p className={typography.empty}>No card matches the filters.</p>}
        {sorted.length > shown && (
          <button onClick={() => setShown(shown * 4)}>Show more ({sorted.length - shown} left)</button>
        )}
      </div>
    </section>
  );
}
