// Gathers evidence by running the relay's jobs in this process, behind the same guard.
// This module holds the network code and loads on use, as checking a file needs none of it.
import type { Discovery, Found } from "../core/agent/evidence.ts";
import { liveCheckOf } from "../core/agent/live/targets.ts";
import { sendingPlanOf } from "../core/agent/live/test-message.ts";
import type { Card } from "../core/card/card.ts";
import { ALL_CLIENTS, clientById } from "../core/clients/framework-clients.ts";
import type { Evidence } from "../core/rules/evidence.ts";
import { predictionsFor } from "../core/rules/predictions.ts";
import { readInput } from "../core/rules/run.ts";
import type { Verification } from "../core/signatures/result.ts";
import { discover } from "../inspect/discover.ts";
import { sessionFor } from "../inspect/jobs.ts";
import { keySetAddressesOf } from "../inspect/key-sets.ts";
import { type FetchedPage, fetchListing } from "../inspect/listing.ts";
import { type RunJob, runLiveCheck, runTestMessage } from "../inspect/plans.ts";
import { isPlaceholder } from "../inspect/resemblance.ts";
import { jobRequestFor } from "./job-request.ts";
import type { PreparedOptions } from "./options.ts";
import { localContext, type LocalRequest, runJob } from "./run-job.ts";
import { fetchWhenServed } from "./wait.ts";

export function fetchCard(address: string, options: PreparedOptions): Promise<Discovery> {
  const { headers, query, allowOrigins, certificate, secrets, live, send } = options;
  const looksForAgent = live || send !== undefined;
  return fetchWhenServed(address, options, {
    noun: "card",
    ask: discover,
    isPlaceholder,
    fetch: () => runJob("fetch", { address, headers, query, allowOrigins, certificate, secrets, looksForAgent }),
  });
}

/** The relay has no such job, as a listing may be far larger than anything else that it hands on. */
export async function fetchList(address: string, page: URL, options: PreparedOptions): Promise<FetchedPage> {
  const { headers, query = {}, allowOrigins } = options;
  const session = sessionFor({ address, headers, query, allowOrigins }, await localContext(options));
  return fetchListing(session, page);
}

export const fetchFirstPage = (address: string, page: URL, options: PreparedOptions): Promise<FetchedPage> =>
  fetchWhenServed(address, options, {
    noun: "listing",
    ask: fetchListing,
    isPlaceholder: (text) => !/^\s*[[{]/.test(text),
    fetch: () => fetchList(address, page, options),
  });

/** All that the options ask for about a card. `fetched` says how it came, if by an address. */
export async function gatherEvidence(
  card: Card,
  options: PreparedOptions,
  fetched?: { address: string; found: Found; isListed?: true },
  required: readonly string[] = [],
): Promise<Evidence> {
  const request = await jobRequestFor(card, options, fetched);
  const { certificate, secrets } = request;
  const run: RunJob = (name, job) => runJob(name, { ...job, certificate, secrets });
  const checkLive = (): Promise<Evidence["live"]> =>
    runLiveCheck({ ...request, ...liveCheckOf(card, fetched?.isListed ? undefined : fetched?.found) }, run);

  const live = options.live ? await checkLive() : undefined;
  const messages = options.send === undefined ? undefined : await sendMessage(card, request, options, required, run);
  return {
    live: live ?? (messages && leavesUntried(card, messages, required) ? await checkLive() : undefined),
    ...messages,
    verification: await verify(card, request, options, fetched?.found),
  };
}

type MessageEvidence = Pick<Evidence, "sent" | "alsoSent" | "isUnsent">;

async function sendMessage(
  card: Card,
  request: LocalRequest,
  { send: text = "", sendAs, timeout, live }: PreparedOptions,
  required: readonly string[],
  run: RunJob,
): Promise<MessageEvidence> {
  const plan = sendingPlanOf(card);
  if (!plan) return { isUnsent: true };
  // Asking for the task again is a read-only call, and so belongs to the live check, unless it decides on a required client.
  const readsBack = live || required.some((id) => clientById(id)?.differences);
  const message = { ...request, ...plan, text, timeout, readsBack };
  const sent = await runTestMessage(
    { ...message, isStream: sendAs === "stream" || (sendAs !== "plain" && plan.isStream) },
    run,
  );
  const lacksPlain = sendAs === "both" && sent.isStream && !sent.alternative;
  return { sent, alsoSent: lacksPlain ? await run("send", { ...message, isStream: false }) : undefined };
}

/** Whether a required client would make another call than the message did. The live check then makes that call. */
function leavesUntried(
  { json, pinned, origin }: Card,
  messages: MessageEvidence,
  required: readonly string[],
): boolean {
  return predictionsFor(readInput(json, { ...messages, origin }, { spec: pinned }), {}, ALL_CLIENTS).some(
    ({ client, usable, proof }) => required.includes(client) && usable && proof !== "shown" && messages.sent?.answer,
  );
}

/** The card's own key sets are fetched only in a live check, and only when the user gave no key. Moved addresses void a signature. */
async function verify(
  card: Card,
  request: LocalRequest,
  { keys: given, live, publishedAt }: PreparedOptions,
  found?: Found,
): Promise<Verification | undefined> {
  const addresses = live && !given && !publishedAt ? keySetAddressesOf(card) : [];
  if (!given && addresses.length === 0) return undefined;
  const keySets = given ? [] : await runJob("keys", { ...request, addresses });
  const { verificationOf } = await import("../core/signatures/verify.ts");
  return verificationOf(card, { given, keySets }, found?.delivery?.unversioned?.differingText);
}
