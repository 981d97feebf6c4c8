import type { ReactNode } from "react";
import { choicesFor, type Chosen, FILTER_NAMES } from "./row-filters.ts";
import type { Row } from "./rows.ts";

interface Props {
  rows: Row[];
  chosen: Chosen;
  onChoose: (chosen: Chosen) => void;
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
