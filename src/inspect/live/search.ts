// Looks for the address, binding and version in which the agent behind a failed interface does answer.
import type { Call, CardAddresses, InterfaceSearch, Observation, Signal, Target } from "../../core/agent/evidence.ts";
import { keyOf } from "../../core/agent/live/targets.ts";
import { parseUrl } from "../../core/common/urls.ts";
import { parseWithinLimits } from "../../core/json/parse.ts";
import { Place } from "../../core/json/place.ts";
import { isObject } from "../../core/json/value.ts";
import { counterpartOf, traitsOf } from "../../core/spec/versions.ts";
import type { Session } from "../session.ts";
import { candidatesFor } from "./candidates.ts";
import { otherAgentAt } from "./other-agent.ts";
import { connect, probe } from "./probe.ts";

export const MAX_SEARCH_REQUESTS = 16;

/** The agent is there, or may be behind its sign-in. */
const NOT_FAILURES: Signal[] = ["result", "sign-in", "extension-required", "version-dropped"];

/** One observation for each target, in order, and then one for each working target that a search found. */
export async function probeAndSearch(
  session: Session,
  targets: Target[],
  addresses: CardAddresses,
): Promise<Observation[]> {
  const declared = await Promise.all(
    targets.map(async (target): Promise<Observation> => {
      const probed = await probe(session, target);
      const { reachable } = probed.calls;
      const observation = {
        ...probed,
        otherAgent: reachable.failure ? undefined : await otherAgentAt(session, target, addresses),
      };
      if (observation.otherAgent === undefined && !isWorthSearching(reachable))
        return { ...observation, otherVersion: await inOtherVersion(session, observation, targets) };
      return { ...observation, search: await search(session, candidatesFor(observation, addresses)) };
    }),
  );
  const found = new Map(declared.flatMap(({ search }) => (search?.found ? [[keyOf(search.found), search.found]] : [])));
  for (const target of targets) found.delete(keyOf(target));
  return [...declared, ...(await Promise.all([...found.values()].map((target) => probe(session, target))))];
}

/** An agent often speaks a version that its card does not list. No client takes gRPC unless it is set up to. */
async function inOtherVersion(
  session: Session,
  { target: own, calls }: Observation,
  declared: Target[],
): Promise<Observation["otherVersion"]> {
  const target = { ...own, version: counterpartOf(own.version), laterVersion: undefined };
  const isDeclared = declared.some((each) => keyOf(each) === keyOf(target));
  if (isDeclared || own.binding === "GRPC" || calls.reachable.signal !== "task-not-found") return undefined;
  const [, call] = await connect(session, target, { noRedirects: true });
  return call.signal === "task-not-found" && !isUnmistakable(target, call) ? undefined : { target, call };
}

function isWorthSearching({ signal, status, failure, redirectedTo }: Call): boolean {
  if (signal === "task-not-found") return redirectedTo !== undefined;
  return !NOT_FAILURES.includes(signal) && failure !== "blocked" && status !== 429;
}

export async function search(session: Session, candidates: Target[]): Promise<InterfaceSearch> {
  const tried: Target[] = [];
  const silentOrigins = new Set<string | undefined>();
  const queue = [...candidates];
  while (queue.length > 0 && tried.length < MAX_SEARCH_REQUESTS) {
    const target = queue.shift()!;
    const origin = parseUrl(target.url)?.origin;
    if (silentOrigins.has(origin) || tried.some((each) => keyOf(each) === keyOf(target))) continue;
    const [, call] = await connect(session, target, { noRedirects: true });
    tried.push(target);
    if (isUnmistakable(target, call)) return { tried, found: target };
    if (call.failure && target.binding !== "GRPC") silentOrigins.add(origin);
    // A mounted application redirects from its path to the same path with a final slash.
    if (call.redirectedTo === `${target.url}/`) queue.unshift({ ...target, url: call.redirectedTo });
  }
  return { tried };
}

/** Only A2A's own "task not found" counts: a catch-all route gives results and errors of any other kind. */
function isUnmistakable({ binding, version }: Target, { signal, reply, redirectedTo }: Call): boolean {
  if (signal !== "task-not-found" || redirectedTo) return false;
  if (binding !== "HTTP+JSON") return true;
  // 0.3 at /a and 1.0 at /a/v1 are asked at the same path. Only 1.0 wraps its errors, or in .NET gives a bare string.
  const body = parseWithinLimits(reply.slice(reply.indexOf("\n") + 1));
  return (
    (typeof body === "string" || isObject(Place.root(body ?? null).at("error").value)) ===
    traitsOf(version).followsProtoJson
  );
}
