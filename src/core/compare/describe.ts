// A comparison in words, for the command and the page.
import { capitalised, plural } from "../common/words.ts";
import { fenced } from "../report/markdown/text.ts";
import { type Comparison, type Impact, IMPACTS } from "./change.ts";

export const worstImpactOf = ({ counts }: Comparison): Impact | undefined =>
  IMPACTS.find((impact) => counts[impact] > 0);

/** As in "Breaking · 2 breaking, 1 safe". */
export function outcomeOf(comparison: Comparison): [word: string, detail: string] {
  const { counts } = comparison;
  const worst = worstImpactOf(comparison);
  if (!worst) return ["No changes", "at most the order, spacing or layout differs"];
  const parts = IMPACTS.filter((impact) => counts[impact] > 0).map((impact) =>
    plural(counts[impact], `${impact} change`),
  );
  return [capitalised(worst), parts.join(", ")];
}

export function describeUnlisted({ changes, counts }: Comparison, listed = changes.length): string[] {
  const unlisted = counts.breaking + counts.risky + counts.safe - listed;
  return unlisted > 0 ? [`And ${plural(unlisted, "more change")}.`] : [];
}

/** A comment on a pull request holds 65,536 characters. */
const MOST_IN_MARKDOWN = 80;

/** `title` is inserted as Markdown, so the caller escapes it. */
export function comparisonAsMarkdown(comparison: Comparison, title: string): string {
  const listed = comparison.changes.slice(0, MOST_IN_MARKDOWN);
  const sections = IMPACTS.flatMap((impact) => {
    const lines = listed
      .filter((change) => change.impact === impact)
      .map(({ kind, message }) => `- ${message} (${kind})`);
    return lines.length > 0 ? [`**${capitalised(impact)}**`, fenced(lines)] : [];
  });
  const heading = `### ${title}: ${outcomeOf(comparison).join(" · ")}`;
  return `${[heading, ...sections, ...describeUnlisted(comparison, listed.length)].join("\n\n")}\n`;
}
