// Shows the problems of one rule that have one cause as one finding.
import { series } from "../common/words.ts";
import { independentOf } from "../fixes/batch.ts";
import { changesOf, type Fix } from "../fixes/fix.ts";
import type { Framework } from "../frameworks/framework.ts";
import { messageOf, type RuleProblem } from "../rules/rule.ts";
import { knownCureFor } from "./cures.ts";

/** A repair goes round again for the rest. */
const MOST_FIXED = 5000;

export class Folds {
  private readonly byCause = new Map<string, RuleProblem[]>();
  private readonly byFirst = new Map<RuleProblem, RuleProblem[]>();

  constructor(private readonly framework?: Framework) {}

  /** Whether an earlier problem stands for this one from now on. */
  absorbs(problem: RuleProblem): boolean {
    const { rule, severity, at } = problem;
    const cause = rule.needs === "card" && at && (problem.cause ?? knownCureFor(problem, this.framework)?.remedy);
    if (!cause) return false;
    const key = `${rule.id} ${severity} ${cause}`;
    const others = this.byCause.get(key);
    if (others) others.push(problem);
    else this.byFirst.set(problem, this.byCause.set(key, []).get(key)!);
    return others !== undefined;
  }

  /** The problem, with the places and fixes of those that it stands for. */
  whole(first: RuleProblem): RuleProblem {
    const others = this.byFirst.get(first);
    if (!others?.length) return first;
    return {
      ...first,
      message: `${messageOf(first)} The same goes for ${series(others.map(({ at }) => at!.label))}.`,
      fix: () => jointFixOf([first, ...others.slice(0, MOST_FIXED)]),
    };
  }
}

function jointFixOf(problems: RuleProblem[]): Fix | undefined {
  const offered = problems.flatMap((problem) => problem.fix?.() ?? []).map((fix) => ({ fix }));
  // Losses are worked out only for a fix that states none, so the two kinds cannot be joined.
  const alike = offered.filter(({ fix }) => !fix.lost === !offered[0]!.fix.lost);
  const fixes = independentOf(alike).map(({ fix }) => fix);
  if (fixes.length < 2) return fixes[0];
  return {
    title: `${fixes[0]!.title}, and ${fixes.length - 1} more like it`,
    changes: fixes.flatMap(changesOf),
    isSuggested: fixes.some(({ isSuggested }) => isSuggested),
    dropsSafely: fixes.every(({ dropsSafely }) => dropsSafely),
    lost: fixes[0]!.lost && fixes.flatMap(({ lost }) => lost!),
    keptIn: fixes.flatMap(({ keptIn = [] }) => keptIn),
  };
}
