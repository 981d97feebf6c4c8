import { CLIENTS } from "../../core/clients/index.ts";
import { plural } from "../../core/words.ts";
import type { Summary } from "../summary.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

export function summaryLines({ inputs, usableBy, rules }: Summary): string[] {
  const total = Object.values(inputs).reduce((sum, count) => sum + count);
  const states = Object.entries(inputs).flatMap(([state, count]) => (count > 0 ? `${count} ${state}` : []));
  const rows = rules.map(
    ({ rule, severity, cards, findings }) =>
      `${String(cards).padStart(7)} ${String(findings).padStart(9)}  ${paint(SEVERITY_STYLES[severity], severity.padEnd(8))} ${rule}`,
  );
  const clients = CLIENTS.map(({ id, name }) => `${usableBy[id]} by ${name}`);
  return [
    paint("bold", `Summary of ${plural(total, "input")}: ${states.join(", ")}`),
    ...(rows.length > 0 ? [paint("dim", "  cards  findings  severity rule"), ...rows] : []),
    ...(inputs.valid + inputs.invalid > 0 ? [`Predicted usable: ${clients.join(", ")}.`] : []),
  ];
}
