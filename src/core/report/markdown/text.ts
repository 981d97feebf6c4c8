// Whatever came from a card stands in code, where no markup, link or mention takes effect.
import { visible } from "../../common/words.ts";

/** No line may start with card text, so that none can close the fence. */
export const fenced = (lines: string[], language = "text"): string =>
  ["```" + language, ...lines.map(visible), "```"].join("\n");

/** Safe in a heading and in a table's cell too. */
export function inlineCode(text: string): string {
  const shown = visible(text).trim().replaceAll("`", "'");
  // Parsers disagree on a backslash before an escaped bar.
  return shown && `\`${shown.replace(/\\(?=\|)/g, String.raw`\u005c`).replaceAll("|", "\\|")}\``;
}

export const tableRow = (cells: (string | number)[]): string => `| ${cells.join(" | ")} |`;
