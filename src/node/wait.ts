// `--wait`: asks an address again and again while its agent may still be starting.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Discovery, FailureCause, Hop, NotFound } from "../core/agent/evidence.ts";
import { withoutLogin } from "../core/common/urls.ts";
import { parseAddress } from "../inspect/address.ts";
import { discoveryWithoutEchoes } from "../inspect/echoes.ts";
import { sessionFor } from "../inspect/jobs.ts";
import { describeBody } from "../inspect/resemblance.ts";
import type { Session } from "../inspect/session.ts";
import type { PreparedOptions } from "./options.ts";
import { localContext } from "./run-job.ts";

const PAUSE_MS = 1000;
/** A short wait has shorter pauses. */
const FEWEST_ATTEMPTS = 4;

const PASSING_FAILURES: FailureCause[] = ["unknown-host", "connection-refused", "connection-lost", "timeout", "proxy"];
/** A placeholder page, a route that is not mounted yet, a busy server, or a gateway with nothing behind it. */
const hasPassingStatus = ({ status }: Hop): boolean =>
  status !== undefined && (status < 300 || status >= 500 || [404, 408, 425, 429].includes(status));

export interface Wanted<Result extends Discovery> {
  /** What is waited for, as a message names it. */
  noun: "card" | "listing";
  /** One cheap attempt. */
  ask: (session: Session, address: URL) => Promise<Discovery>;
  /** Whether this text only stands in for what will be served. */
  isPlaceholder: (text: string) => boolean;
  /** The usual fetch. It has its own time limits, so that the deadline cuts no evidence short. */
  fetch: () => Promise<Result>;
}

/** All the addresses of a run share one deadline, which is set when the first is asked. */
const deadlines = new WeakMap<PreparedOptions, number>();

export async function fetchWhenServed<Result extends Discovery>(
  address: string,
  options: PreparedOptions,
  { noun, ask, isPlaceholder, fetch }: Wanted<Result>,
): Promise<Result | NotFound> {
  const { wait: seconds, headers, query = {}, allowOrigins } = options;
  if (seconds === undefined) return fetch();
  const url = parseAddress(address);
  const context = await localContext(options);
  if (!deadlines.has(options)) deadlines.set(options, performance.now() + seconds * 1000);
  const pauseMs = Math.min(PAUSE_MS, (seconds * 1000) / FEWEST_ATTEMPTS);
  const remainingMs = (): number => deadlines.get(options)! - performance.now();
  const newSession = (signal?: AbortSignal): Session =>
    sessionFor({ address, headers, query, allowOrigins }, { ...context, signal, retryPausesMs: [] });

  function mayChange(discovery: Discovery): boolean {
    if (discovery.status === "found")
      return discovery.isHostCard ?? (discovery.text !== undefined && isPlaceholder(discovery.text));
    const { status, failure, trail } = discovery;
    if (status === "protected") return false;
    return failure ? PASSING_FAILURES.includes(failure) : trail.some(hasPassingStatus);
  }

  function expired(last?: Discovery): NotFound {
    const search = { address: withoutLogin(url).href, trail: last?.trail ?? [] };
    const cause = !last
      ? `${url.host} timed out: it did not answer.`
      : last.status === "found"
        ? `${last.url} answered with ${describeBody(last.text)}, in place of a ${noun}.`
        : last.message;
    const message = `Waited ${seconds} s for the ${noun}. ${cause}`;
    const miss = { ...search, ...(last?.status !== "found" && last), status: "unreachable", message } as const;
    return discoveryWithoutEchoes(miss, newSession()) as NotFound;
  }

  for (;;) {
    // An address whose turn comes at the very end is still fetched once.
    if (remainingMs() > 2 * pauseMs) {
      const last = await poll((signal) => ask(newSession(signal), url), mayChange, remainingMs(), pauseMs);
      if (!last || (mayChange(last) && !isHostCard(last))) return expired(last);
    }
    const result = await fetch();
    if (!mayChange(result)) return result;
    // The agent answered once and went away again, as when a server reloads.
    if (remainingMs() <= 3 * pauseMs) return isHostCard(result) ? result : expired(result);
    await sleep(pauseMs);
  }
}

/** In the end the host's own card is checked, as it is without a wait. */
const isHostCard = (discovery: Discovery): boolean => discovery.status === "found" && discovery.isHostCard === true;

/**
 * Returns the first answer that time will not change, or else the last one, or nothing if the server has gone silent.
 * Attempts overlap, so that a connection which hangs holds up no other, and a slow server still has time to answer.
 */
async function poll(
  ask: (signal: AbortSignal) => Promise<Discovery>,
  mayChange: (discovery: Discovery) => boolean,
  ms: number,
  pauseMs: number,
): Promise<Discovery | undefined> {
  const end = new AbortController();
  const { signal } = end;
  setMaxListeners(0, signal);
  const timer = setTimeout(() => end.abort(), ms);
  let last: Discovery | undefined;
  let unanswered = 0;
  let failed: Promise<Discovery> | undefined;

  while (!signal.aborted) {
    unanswered++;
    const attempt = ask(signal);
    attempt.then(
      (discovery) => {
        if (signal.aborted) return;
        [last, unanswered] = [discovery, 0];
        if (!mayChange(discovery)) end.abort();
      },
      () => {
        if (!signal.aborted) failed = attempt;
        end.abort();
      },
    );
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
  clearTimeout(timer);
  return failed ?? (unanswered > 2 ? undefined : last);
}
