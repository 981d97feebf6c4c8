// Gathers evidence by running the relay's jobs in this process, behind the same guard.
// This module holds the network code and loads on use, as checking a file needs none of it.
import type { Discovery, Found, LiveEvidence, Sent } from "../core/agent/evidence.ts";
import { authEndpointsOf } from "../core/agent/live/auth-endpoints.ts";
import { offerOf } from "../core/agent/live/extended-card.ts";
import { addressesOf, planOf } from "../core/agent/live/targets.ts";
import { sendingPlanOf } from "../core/agent/live/test-message.ts";
import type { Card } from "../core/card/card.ts";
import type { Evidence } from "../core/rules/evidence.ts";
import type { Verification } from "../core/signatures/result.ts";
import { sessionFor } from "../inspect/jobs.ts";
import { keySetAddressesOf } from "../inspect/key-sets.ts";
import { fetchListing } from "../inspect/listing.ts";
import { jobRequestFor } from "./job-request.ts";
import type { PreparedOptions } from "./options.ts";
import { localContext, type LocalRequest, runJob } from "./run-job.ts";

export const fetchCard = (
  address: string,
  { headers, query, allowOrigins, certificate, secrets }: PreparedOptions,
): Promise<Discovery> => runJob("fetch", { address, headers, query, allowOrigins, certificate, secrets });

/** The relay has no such job, as a listing may be far larger than anything else that it hands on. */
export async function fetchList(address: string, page: URL, options: PreparedOptions): Promise<Discovery> {
  const { headers, query = {}, allowOrigins } = options;
  const session = sessionFor({ address, headers, query, allowOrigins }, await localContext(options));
  return fetchListing(session, page);
}

/** All that the options ask for about a card. `fetched` says how it came, if by an address. */
export async function gatherEvidence(
  card: Card,
  options: PreparedOptions,
  fetched?: { address: string; found: Found; isListed?: true },
): Promise<Evidence> {
  const { live, send } = options;
  const request = await jobRequestFor(card, options, fetched);
  return {
    live: live ? await callInterfaces(card, request, fetched?.isListed ? undefined : fetched?.found) : undefined,
    ...(send !== undefined && (await sendMessage(card, request, send, options))),
    verification: await verify(card, request, options, fetched?.found),
  };
}

async function callInterfaces(card: Card, request: LocalRequest, found?: Found): Promise<LiveEvidence> {
  const observations = await runJob("live", { ...request, targets: planOf(card).targets, search: addressesOf(found) });
  const authEndpoints = await runJob("authEndpoints", { ...request, endpoints: authEndpointsOf(card) });
  return { observations, authEndpoints, offer: offerOf(card.root.value) };
}

async function sendMessage(
  card: Card,
  request: LocalRequest,
  text: string,
  { sendAs, timeout }: PreparedOptions,
): Promise<Pick<Evidence, "sent" | "alsoSent" | "isUnsent">> {
  const plan = sendingPlanOf(card);
  if (!plan) return { isUnsent: true };
  const send = (isStream: boolean): Promise<Sent> =>
    runJob("send", { ...request, target: plan.target, isStream, text, timeout });
  const sent = await send(sendAs === "stream" || (sendAs !== "plain" && plan.isStream));
  // A card that offers no streaming has only the one call.
  return { sent, alsoSent: sendAs === "both" && plan.isStream ? await send(false) : undefined };
}

/** The card's own key sets are fetched only in a live check, and only when the user gave no key. */
async function verify(
  card: Card,
  request: LocalRequest,
  { keys: given, live }: PreparedOptions,
  found?: Found,
): Promise<Verification | undefined> {
  const addresses = live && !given ? keySetAddressesOf(card) : [];
  if (!given && addresses.length === 0) return undefined;
  const keySets = given ? [] : await runJob("keys", { ...request, addresses });
  const { verificationOf } = await import("../core/signatures/verify.ts");
  return verificationOf(card, { given, keySets }, found?.delivery?.unversioned?.differingText);
}
