// What the calls to an agent gave, as lines for the text and Markdown reports.
import type { LiveResult, SentResult } from "../agent/live/results.ts";
import { labelOf } from "../agent/message/answer.ts";

export const nameOfTarget = ({ binding, version, url }: Pick<LiveResult, "binding" | "version" | "url">): string =>
  `${binding} ${version} ${url}`;

export const titleOfInterface = (cell: LiveResult): string => (cell.url ? nameOfTarget(cell) : cell.pointer);

export const interfaceLine = (cell: LiveResult): string[] =>
  cell.check === "reachable" ? [`${cell.outcome.padEnd(12)}  ${titleOfInterface(cell)}`] : [];

/** No line starts with the agent's own text. */
export const quoted = (text: string): string[] => (text === "" ? [] : text.split(/\r?\n/).map((line) => `| ${line}`));

export function answerLines({ state, text = "", artifacts = [] }: SentResult): string[] {
  return [
    ...(state ? [`Task: ${state}`] : []),
    ...quoted(text),
    ...artifacts.flatMap(({ id, name, parts }) => [
      `Artifact: ${name ?? id}`,
      ...parts.flatMap((part) => quoted(labelOf(part))),
    ]),
  ];
}
