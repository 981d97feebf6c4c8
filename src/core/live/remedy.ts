// What the search for a working interface adds to a finding: a sentence, and the fix.
import type { Card } from "../card/card.ts";
import type { Interface } from "../card/interfaces.ts";
import type { InterfaceSearch, LiveEvidence, Target } from "../evidence.ts";
import { type Change, type Fix, remove, set } from "../repair/fixes.ts";
import type { Problem, Subjects } from "../rules/rule.ts";
import { traitsOf } from "../spec/versions.ts";
import { code, plural, series, visible } from "../words.ts";
import type { JudgedRow } from "./judge.ts";
import { keyOf, type Row, targetOf, versionOf } from "./targets.ts";

type LiveProblem = Problem & { message: string };

export function withRemedy({ card, live, rows }: Subjects["live"], { target }: Row, problem: LiveProblem): LiveProblem {
  const search = target && searchFor(target, live);
  if (!search?.tried.length) return problem;
  const { found, tried } = search;
  if (!found) return { ...problem, message: `${problem.message} ${describeTried(tried)}` };
  return {
    ...problem,
    message: `${problem.message} It speaks ${versionOf(found)} over ${found.binding} at ${visible(found.url)}.`,
    fix: () => fixFor(card, rows, target!, found),
  };
}

const searchFor = (target: Target, { observations }: LiveEvidence): InterfaceSearch | undefined =>
  observations.find((observation) => keyOf(observation.target) === keyOf(target))?.search;

function describeTried(tried: Target[]): string {
  const all = (part: (target: Target) => string): string => series([...new Set(tried.map(part))], "or");
  const protocols = `${all(versionOf)} over ${all(({ binding }) => binding)}`;
  return `No A2A answer came to ${plural(tried.length, "more request")}, in ${protocols}, at ${all(({ url }) => code(url))}.`;
}

function fixFor(card: Card, rows: JudgedRow[], failed: Target, found: Target): Fix | undefined {
  const declaring = (wanted: Target): Interface[] =>
    card.allInterfaces.filter((entry) => {
      const target = targetOf(entry);
      return target && keyOf(target) === keyOf(wanted);
    });
  // Both halves of a hybrid may declare it, and 0.3 repeats its main endpoint among the additional ones.
  const entries = declaring(failed);
  const title = titleOf(failed, found);
  const changesVersion = versionOf(failed) !== versionOf(found);

  if (changesVersion && entries.some(({ isListed }) => !isListed)) {
    // The older layout has one version for all its endpoints, so those that work hold the others to it.
    if (rows.some(({ entry, cells }) => !entry.isListed && cells[0]!.outcome === "confirmed")) return undefined;
    if (traitsOf(found.version).listsInterfaces && !traitsOf(failed.version).listsInterfaces)
      return { title: `Upgrade the card. ${title}`, changes: [], isSuggested: true, needsUpgrade: true };
  }

  const twins = declaring(found);
  if (!entries.some((entry) => twins.some((twin) => twin.isListed === entry.isListed)))
    return { title, changes: changesTo(entries, failed, found), isSuggested: true };
  // The card has what answers already. An entry at another address may only be down for now, and so it stays.
  const isSameEndpoint = failed.url === found.url && entries.every(({ isListed }) => isListed);
  if (!isSameEndpoint) return undefined;
  return {
    title: `Remove ${entries[0]!.place.label}, which the agent does not serve`,
    changes: entries.map(({ place }) => remove(place)),
    isSuggested: true,
  };
}

function changesTo(entries: Interface[], failed: Target, found: Target): Change[] {
  const changes = entries.flatMap(({ url, binding, version, isListed }) => [
    ...(failed.url === found.url ? [] : [set(url, found.url)]),
    ...(failed.binding === found.binding ? [] : [set(binding, found.binding)]),
    ...(versionOf(failed) === versionOf(found) ? [] : [set(version, isListed ? found.version : `${found.version}.0`)]),
  ]);
  // The older layout's endpoints share one version field.
  return [...new Map(changes.map((change) => [change.at.pointer, change])).values()];
}

function titleOf(failed: Target, found: Target): string {
  const partsOf = (target: Target): string[] => [
    `the version to ${versionOf(target)}`,
    `the binding to ${target.binding}`,
    `the url to ${visible(target.url)}`,
  ];
  return `Change ${series(partsOf(found).filter((part) => !partsOf(failed).includes(part)))}`;
}
