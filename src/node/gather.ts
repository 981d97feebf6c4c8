// Gathers evidence by running the relay's jobs in this process, behind the same guard.
// This module holds the network code and loads on use, as checking a file needs none of it.
import type { Card } from "../core/card/card.ts";
import type { Discovery, Evidence, Found, LiveEvidence, Sent, Verification } from "../core/evidence.ts";
import { authEndpointsOf } from "../core/live/auth-endpoints.ts";
import { offerOf } from "../core/live/extended-card.ts";
import { addressesOf, planOf } from "../core/live/targets.ts";
import { sendingPlanOf } from "../core/live/test-message.ts";
import { secretsOfCredentials } from "../core/secrets/credentials.ts";
import { parseAddress } from "../inspect/address.ts";
import { sessionFor } from "../inspect/jobs.ts";
import { keySetAddressesOf } from "../inspect/key-sets.ts";
import { fetchListing } from "../inspect/listing.ts";
import { jobRequestFor } from "./job-request.ts";
import type { PreparedOptions } from "./options.ts";
import { localContext, type LocalRequest, runJob } from "./run-job.ts";

export const fetchCard = (
  address: string,
  { headers, query, allowOrigins, certificate }: PreparedOptions,
): Promise<Discovery> => runJob("fetch", { address, headers, query, allowOrigins, certificate });

/** The relay has no such job, as a listing may be far larger than anything else that it hands on. */
export async function fetchList(address: string, options: PreparedOptions): Promise<Discovery> {
  const { headers, query = {}, allowOrigins } = options;
  const session = sessionFor({ address, headers, query, allowOrigins }, await localContext(options));
  return fetchListing(session, parseAddress(address));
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
    secrets: secretsOfCredentials(request),
    live: live ? await callInterfaces(card, request, fetched?.isListed ? undefined : fetched?.found) : undefined,
    sent: send === undefined ? undefined : await sendMessage(card, request, send, options.timeout),
    verification: await verify(card, request, options),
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
  timeout?: number,
): Promise<Sent | undefined> {
  const plan = sendingPlanOf(card);
  return plan && runJob("send", { ...request, ...plan, text, timeout });
}

/** The card's own key sets are fetched only in a live check, and only when the user gave no key. */
async function verify(
  card: Card,
  request: LocalRequest,
  { keys: given, live }: PreparedOptions,
): Promise<Verification | undefined> {
  const addresses = live && !given ? keySetAddressesOf(card) : [];
  if (!given && addresses.length === 0) return undefined;
  const keySets = given ? [] : await runJob("keys", { ...request, addresses });
  const { verifySignatures } = await import("../core/signatures/verify.ts");
  return { verdicts: await verifySignatures(card, { given, keySets }), requiresProof: given !== undefined };
}
