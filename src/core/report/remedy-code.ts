// Several findings often share one piece of code, which a report shows once.
import type { Report } from "./report.ts";

type WithCode = { remedyCode?: string };

/** Returns the lines of an item's code the first time that it meets that code, and after that none. */
export function codeOnce(): (item: WithCode) => string[] {
  const shown = new Set<string>();
  return ({ remedyCode }) =>
    remedyCode && !shown.has(remedyCode) && shown.add(remedyCode) ? remedyCode.split("\n") : [];
}

export const describeServer = ({ servedBy }: Report): string[] => (servedBy ? [`Served by ${servedBy.name}.`] : []);
