// Calls an interface and records what it answered. Core judges that against a card.
import type { Call, Observation, Target } from "../../core/agent/evidence.ts";
import { isBusy } from "../../core/agent/http.ts";
import { versionOf } from "../../core/agent/live/targets.ts";
import { zoneOfHost } from "../../core/common/hosts.ts";
import { Place } from "../../core/json/place.ts";
import { isObject, type Json, type JsonObject } from "../../core/json/value.ts";
import { LEGACY, traitsOf } from "../../core/spec/versions.ts";
import type { Session } from "../session.ts";
import { type CallContext, type Completed, withoutSecrets } from "./call.ts";
import { grpcCall } from "./grpc-call.ts";
import { httpCall } from "./http-call.ts";
import { answersAsMcp } from "./mcp.ts";
import { type Operation, probesFor } from "./operations.ts";

export async function call(context: CallContext, operation: Operation): Promise<Completed> {
  const completed = await (context.target.binding === "GRPC" ? grpcCall : httpCall)(context, operation);
  const { session, url, anonymous } = context;
  const wasSignedIn = !completed.call.heldBack && !anonymous && session.signsInAt(url);
  const forms = wasSignedIn ? session.credentialFormsFor(url) : [];
  const credential = forms.length === 1 ? forms[0] : undefined;
  return { ...completed, call: { ...withoutSecrets(completed.call, context), wasSignedIn, credential } };
}

const randomHexDigit = (): string => (crypto.getRandomValues(new Uint8Array(1))[0]! % 16).toString(16);

/** `crypto.randomUUID` is missing from pages served over plain http. */
export const freshId = (): string => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, randomHexDigit);

/** Asks for a task that does not exist. A stub that answers every call alike returns something that is no task. */
export async function askForTask(context: CallContext): Promise<Call> {
  const { call: asked, results } = await call(context, probesFor(context.target.version, freshId()).reachable);
  if (
    asked.signal !== "result" ||
    Place.root(results[0] ?? null)
      .at("status")
      .at("state").isSet
  )
    return asked;
  return { ...asked, signal: "unclear", summary: `${asked.summary}, a result that is not a task` };
}

/** A bare host:port does not say whether it uses TLS, so both are tried. */
export async function connect(
  session: Session,
  target: Target,
  options?: Pick<CallContext, "noRedirects">,
): Promise<[CallContext, Call]> {
  const attempt = async (url: string): Promise<[CallContext, Call]> => {
    const context = { session, target, url: new URL(url), events: 1, ...options };
    return [context, await askForTask(context)];
  };
  if (target.url.includes("://")) return attempt(target.url);
  const isPublic = zoneOfHost(new URL(`https://${target.url}`).hostname) === "public";
  const [likelier, other] = isPublic ? ["https", "http"] : ["http", "https"];
  const first = await attempt(`${likelier}://${target.url}`);
  const isMismatch = ["not-tls", "wrong-protocol", "connection-lost"].includes(first[1].failure ?? "");
  if (!isMismatch) return first;
  const second = await attempt(`${other}://${target.url}`);
  return second[1].failure === "not-tls" ? first : second;
}

export async function probe(session: Session, target: Target): Promise<Observation> {
  const [context, first] = await connect(session, target);
  const reachable = await secondLook(context, first);
  const operations = probesFor(target.version, freshId());
  const anonymous = { ...context, anonymous: true };
  const askAnonymouslyForCard = async (): Promise<JsonObject | undefined> =>
    cardIn((await call(anonymous, operations.extendedAgentCard)).results, session);
  // A server may guard its tasks and forget its extended card.
  if (reachable.signal === "sign-in")
    return {
      target,
      calls: { reachable },
      anonymousCall: await askAsStranger(context),
      anonymousCard: await askAnonymouslyForCard(),
    };
  const isServed = ["task-not-found", "result", "other-error"].includes(reachable.signal) || reachable.status === 500;
  if (reachable.failure || isBusy(reachable)) return { target, calls: { reachable } };
  if (!isServed) return { target, calls: { reachable }, anonymousCall: await askAsStranger(context) };

  const [streaming, push, extended, anonymousCall] = await Promise.all([
    probeStreaming(context, operations.streaming),
    probePush(context, operations.pushNotifications, operations.otherPush),
    call(context, operations.extendedAgentCard),
    askAsStranger(context),
  ]);
  const calls = { reachable, streaming, pushNotifications: push, extendedAgentCard: extended.call };
  const card = cardIn(extended.results, session);
  if (!card || !extended.call.wasSignedIn) return { target, calls, anonymousCall, anonymousCard: card };
  return { target, calls, anonymousCall, signedInCard: card, anonymousCard: await askAnonymouslyForCard() };
}

/** Having no route to a host says more about this machine than about the agent. */
const wasReset = ({ failure, summary }: Call): boolean => failure === "connection-lost" && !summary.includes("UNREACH");

/** Asks once more where the first reply leaves its cause open. */
async function secondLook(context: CallContext, first: Call): Promise<Call> {
  const reachable = wasReset(first) ? await askForTask(context) : first;
  if (wasReset(reachable))
    return { ...reachable, signal: "no-connection", summary: `${reachable.summary} That happened twice in a row.` };
  const isForeign = ["no-such-method", "other-error", "not-a2a"].includes(reachable.signal) && !isBusy(reachable);
  if (isForeign && context.target.binding !== "GRPC" && (await answersAsMcp(context)))
    return { ...reachable, signal: "mcp", summary: `${reachable.summary}; it answers MCP's ping` };
  return excusedByTenantFirst(context, await withVersionChecked(context, reachable));
}

/** The control call that shows what the agent demands of a caller who has only the card. */
export async function askAsStranger({ session, target, url }: CallContext): Promise<Call | undefined> {
  if (!session.differsFromAnonymousAt(url)) return undefined;
  return askForTask({ session, target, url, events: 1, anonymous: true });
}

const UNKNOWN_VERSION = "9.9";

/**
 * A call without `A2A-Version` counts as 0.3. So a refusal that names 0.3 first means that the header did not arrive,
 * unless the refusal changes with the header, or the agent just says that it speaks only 0.3.
 */
export async function withVersionChecked({ session, target, url }: CallContext, refused: Call): Promise<Call> {
  if (refused.signal !== "version-refused" || !traitsOf(target.version).sendsVersion) return refused;
  const named: string[] = refused.summary.match(/(?<![\d.])\d\.\d\b/g) ?? [];
  if (named[0] !== LEGACY) return refused;
  const askIn = (other: Partial<Target>): Promise<Call> =>
    askForTask({ session, url, events: 1, target: { ...target, ...other } });
  if ((await askIn({ laterVersion: UNKNOWN_VERSION })).reply.includes(UNKNOWN_VERSION)) return refused;
  const speaksOnlyLegacy =
    !named.includes(versionOf(target)) &&
    (await askIn({ version: LEGACY, laterVersion: undefined })).signal === "task-not-found";
  return speaksOnlyLegacy ? refused : { ...refused, signal: "version-dropped" };
}

const cardIn = ([result]: Json[], session: Session): JsonObject | undefined =>
  isObject(result) && ("skills" in result || "name" in result) ? session.maskedData(result) : undefined;

async function probeStreaming(context: CallContext, operation: Operation): Promise<Call> {
  const { binding, version } = context.target;
  const first = await call(context, operation);
  // Python's 0.3 server answers this way whatever its flag says.
  if (!traitsOf(version).definesRefusals && first.isUnnamedEvent && first.call.signal === "task-not-found") {
    return {
      ...first.call,
      signal: "unclear",
      summary: "an answer that a 0.3 server may give with streaming on or off",
    };
  }
  if (first.call.signal !== "not-a2a" || binding !== "HTTP+JSON") return first.call;
  // The spec's text says POST, and its proto says GET.
  const [method, path] = operation.rest;
  return (await call(context, { ...operation, rest: [method === "GET" ? "POST" : "GET", path] })).call;
}

/** The .NET server has another name for one of the two methods. */
async function probePush(context: CallContext, operation: Operation, other: Operation): Promise<Call> {
  const { call: first } = await call(context, operation);
  if (!["no-such-method", "not-a2a", "other-error", "unclear"].includes(first.signal)) return first;
  const { call: second } = await call(context, other);
  return ["task-not-found", "result"].includes(second.signal) ? second : first;
}

/** Python's server puts a tenant before the whole path, and the JS one after the interface's own. */
async function excusedByTenantFirst(context: CallContext, reachable: Call): Promise<Call> {
  const { tenant, ...target } = context.target;
  if (reachable.signal !== "not-a2a" || target.binding !== "HTTP+JSON" || !tenant) return reachable;
  const url = Object.assign(new URL(context.url), {
    pathname: `/${encodeURIComponent(tenant.toWellFormed())}${context.url.pathname}`,
  });
  const other = await askForTask({ ...context, target, url });
  if (other.signal !== "task-not-found") return reachable;
  return {
    ...reachable,
    signal: "unclear",
    status: undefined,
    summary: `404; it answers only with the tenant first, at ${url.pathname}, which the JS client does not try`,
  };
}
