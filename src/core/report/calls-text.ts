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
  // Some agents send their answer as a status message too.
  const isRepeated = artifacts.some(({ parts }) => parts.map(labelOf).join("") === text);
  return [
    ...(state ? [`Task: ${state}`] : []),
    ...(isRepeated ? [] : quoted(text)),
    ...artifacts.flatMap(({ name, parts }) => [
      name ? `Artifact: ${name}` : "Artifact:",
      ...parts.flatMap((part) => quoted(labelOf(part))),
    ]),
  ];
}
