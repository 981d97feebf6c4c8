// The verdict in words.
import type { Cause } from "../agent/live/causes.ts";
import type { Layout } from "../card/layout.ts";
import { MAX_FAULTS } from "../common/limits.ts";
import { SEVERITIES } from "../common/severity.ts";
import { plural, series } from "../common/words.ts";
import { LEGACY } from "../spec/versions.ts";
import type { Conclusion, Judgement, Report } from "./report.ts";

const LAYOUT_NAMES: Record<Layout, string> = {
  "1.0": "A2A 1.0",
  hybrid: "A2A 1.0 and 0.3 hybrid",
  "0.3": "A2A 0.3",
  older: "older than A2A 0.3",
  unknown: "not read as a card",
};

function describeCounts({ counts, hidden }: Judged): string {
  if (counts.error + counts.warning > MAX_FAULTS) return `more than ${plural(MAX_FAULTS, "fault")}`;
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  const shown = found.map((severity) => plural(counts[severity], severity)).join(", ");
  return hidden ? `${shown || "nothing new"}, and ${hidden} in the baseline` : shown || "no findings";
}

type Judged = Pick<Judgement, "valid" | "layout" | "counts"> &
  Partial<Pick<Report, "clients" | "frameworkClients" | "hidden" | "conclusion" | "unmet">>;

/** The headline of a result that would be good news, but for the required clients that fail. */
function describeUnmet({
  valid,
  conclusion,
  clients = [],
  frameworkClients = [],
  unmet = [],
}: Judged): string | undefined {
  if (!valid || (conclusion && conclusion.outcome !== "works")) return undefined;
  const failing = [...clients, ...frameworkClients].filter(({ client }) =>
    unmet.some((each) => each.client === client),
  );
  return failing.length > 0 ? `Fails for ${series(failing.map(({ name }) => name))}` : undefined;
}

const servesNobody = ({ clients }: Judged): boolean => clients?.every(({ usable }) => !usable) === true;

/** A card that keeps to the spec and yet serves nobody is not good news, nor is an agent that was not shown to work. */
export function toneOf(result: Judged): "good" | "warning" | "error" {
  const { outcome = "works" } = result.conclusion ?? {};
  if (!result.valid || outcome === "fails" || describeUnmet(result)) return "error";
  return servesNobody(result) || outcome !== "works" ? "warning" : "good";
}

export const VERDICT_WORDS = { good: "Valid", warning: "Valid, but no client can use it", error: "Invalid" } as const;

const OUTCOME_WORDS = { works: "Works", fails: "Fails", untried: "Could not be tried" };
const CAUSE_WORDS: Record<Cause, string> = {
  card: "the card",
  agent: "the agent",
  network: "the network",
  request: "your request",
};

const describeOutcome = ({ outcome, cause }: Conclusion): string =>
  OUTCOME_WORDS[outcome] + (cause ? ` because of ${CAUSE_WORDS[cause]}` : "");

const describeCard = ({ isCardValid }: Conclusion): string => (isCardValid ? "Valid card" : "Invalid card");

export const describeConclusion = (conclusion: Conclusion): string =>
  [`${describeOutcome(conclusion)}: ${conclusion.reason}`, ...conclusion.caveats].join(" ");

/** The verdict for a cell of a table. */
export function shortVerdictOf(result: Judged): string {
  const { conclusion } = result;
  const unmet = describeUnmet(result);
  if (unmet) return `${unmet}; valid card`;
  if (!conclusion) return VERDICT_WORDS[toneOf(result)];
  return `${describeOutcome(conclusion)}; ${describeCard(conclusion).toLowerCase()}`;
}

type Parts = [headline: string, ...details: string[]];

/** The parts of the one-line verdict. Once the agent has been called, the run's answer leads. */
export function verdictOf(result: Judged, isPinned = false): Parts {
  return [...shortPartsOf(result, isPinned), ...(result.conclusion ? [describeRun(result.conclusion)] : [])];
}

/** The same without the sentences on the run, and so with no text from the card or the agent. */
export function shortPartsOf(result: Judged, isPinned = false): Parts {
  const { valid, layout, conclusion } = result;
  const details = [LAYOUT_NAMES[layout] + (isPinned ? " (pinned)" : ""), describeCounts(result)];
  if (valid && servesNobody(result) && conclusion?.outcome !== "fails") details.push("no official client can use it");
  const unmet = describeUnmet(result);
  if (unmet) return [unmet, "Valid card", ...details];
  if (!conclusion) return [valid ? "Valid" : "Invalid", ...details];
  return [describeOutcome(conclusion), describeCard(conclusion), ...details];
}

/** What it takes to try an agent belongs in the verdict itself. */
export const describeRun = ({ outcome, reason, caveats, next }: Conclusion): string =>
  [reason, ...caveats, ...(outcome === "untried" && next ? [next] : [])].join(" ");

/** Whether an upgrade is due. A hybrid has both layouts on purpose. */
export const isOlderLayout = (layout: Layout): boolean => layout === LEGACY || layout === "older";

/** Whether a result lets a run exit with 0. `counts` leaves out what a baseline hides. */
export function hasPassed({ counts, unmet, conclusion }: Omit<Report, "passed">, isStrict = false): boolean {
  return counts.error === 0 && !(isStrict && counts.warning > 0) && !unmet && conclusion?.outcome !== "untried";
}

/** For an agent that could not be tried, the verdict's own line names the next step. */
export const describeNext = ({ conclusion }: Report): string[] =>
  conclusion?.next && conclusion.outcome !== "untried" ? [`Next: ${conclusion.next}`] : [];
