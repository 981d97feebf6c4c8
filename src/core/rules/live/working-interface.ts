// What the search for a working interface adds to a finding: a sentence, and the fix.
import type { InterfaceSearch, LiveEvidence, Target } from "../../agent/evidence.ts";
import { CARD_PATH } from "../../agent/http.ts";
import type { JudgedInterface } from "../../agent/live/judge-run.ts";
import { keyOf, type Row, targetOf, versionOf } from "../../agent/live/targets.ts";
import type { Card } from "../../card/card.ts";
import type { Interface } from "../../card/interfaces.ts";
import { parseUrl } from "../../common/urls.ts";
import { plural, series, visible } from "../../common/words.ts";
import { type Fix, remove, set } from "../../fixes/fix.ts";
import type { Change } from "../../json/changes.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Problem, Subjects } from "../rule.ts";

const SERVE_OR_REMOVE = "Serve this interface too, or take it out of the card.";
const GIVE_ENDPOINT = "If you know the real endpoint, give that as the agent's address, and it is tried too.";

export function withSearchResult(
  { card, live, interfaces }: Subjects["live"],
  { target }: Row,
  problem: Problem,
): Problem {
  const search = target && searchFor(target, live);
  if (!search?.tried.length) return problem;
  const { found, tried } = search;
  const { cause: fault } = problem.failure ?? {};
  if (!found) {
    const isAnotherUp = interfaces.some(({ checks }) => checks.reachable.outcome === "confirmed");
    const paths = [...new Set(tried.flatMap(({ url }) => parseUrl(url)?.pathname ?? []))].map(visible).join(", ");
    return {
      ...problem,
      message: `${problem.message} No A2A answer came to ${plural(tried.length, "more request")}${paths && `, at ${paths}`}.`,
      remedy: [problem.remedy, fault === "card" ? (isAnotherUp ? SERVE_OR_REMOVE : GIVE_ENDPOINT) : undefined],
    };
  }
  // Another interface answers, and this interface is only down.
  if (fault === "network" || fault === "agent") return problem;
  const [cause = "", remedy] = proxyFaultOf(card, target!, found) ?? [];
  return {
    ...problem,
    message: `${problem.message} The agent speaks ${versionOf(found)} over ${found.binding} at ${visible(found.url)}.${cause}`,
    remedy,
    fix: () => movingFix(card, interfaces, target!, found),
  };
}

const searchFor = (target: Target, { observations }: LiveEvidence): InterfaceSearch | undefined =>
  observations.find((observation) => keyOf(observation.target) === keyOf(target))?.search;

/** An agent that builds its address from the request sees only what the proxy hands on. */
function proxyFaultOf({ origin }: Card, failed: Target, found: Target): [cause: string, remedy: string] | undefined {
  const [from, to] = [failed, found].map(({ url }) => parseUrl(url));
  if (!from || !to) return undefined;
  const prefix = parseUrl(origin?.url ?? "")?.pathname.replace(CARD_PATH, "");
  if (prefix && to.pathname.startsWith(prefix) && !from.pathname.startsWith(prefix))
    return [
      ` A proxy, or an app that mounts the agent, probably strips the prefix ${visible(prefix)}.`,
      "Give the agent its public address.",
    ];
  if (from.protocol === "http:" && to.protocol === "https:" && from.hostname === to.hostname)
    return [
      " A proxy probably ends TLS and sends no `X-Forwarded-Proto`.",
      "Send that header, and let the agent trust it.",
    ];
  return undefined;
}

/** Changes the interfaces that declare `failed` to the address, binding and version that were `found` to work. */
export function movingFix(card: Card, interfaces: JudgedInterface[], failed: Target, found: Target): Fix | undefined {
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
    if (interfaces.some(({ entry, checks }) => !entry.isListed && checks.reachable.outcome === "confirmed"))
      return undefined;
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

/** The older layout writes a patch number too. */
export const labelFor = ({ isListed }: Interface, { version }: Target): string => (isListed ? version : `${version}.0`);

function changesTo(entries: Interface[], failed: Target, found: Target): Change[] {
  const changes = entries.flatMap((entry) => [
    ...(failed.url === found.url ? [] : [set(entry.url, found.url)]),
    ...(failed.binding === found.binding ? [] : [set(entry.binding, found.binding)]),
    ...(versionOf(failed) === versionOf(found) ? [] : [set(entry.version, labelFor(entry, found))]),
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
