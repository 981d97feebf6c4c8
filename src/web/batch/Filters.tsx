import type { ReactNode } from "react";
import { choicesFor, type FilterValues, FILTER_NAMES } from "./row-filters.ts";
import type { TableRow } from "./rows.ts";

interface Props {
  rows: TableRow[];
  chosen: FilterValues;
  onChoose: (chosen: FilterValues) => void;
}

export function Filters({ rows, chosen, onChoose }: Props): ReactNode {
  return FILTER_NAMES.map((name) => (
    <select
      key={name}
      aria-label={`Filter by ${name.toLowerCase()}`}
      value={chosen[name] ?? ""}
      onChange={({ target }) => onChoose({ ...chosen, [name]: target.value })}
    >
      <option value="">Any {name.toLowerCase()}</option>
      {choicesFor(name, rows, chosen).map(([choice, count]) => (
        <option key={choice} value={choice}>
          {choice} ({count})
        </option>
      ))}
    </select>
  ));
}
