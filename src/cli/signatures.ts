// --key, and the key sets that --live may fetch. The cryptography loads on use.
import type { Card } from "../core/card/card.ts";
import type { PublicKey } from "../core/signatures/keys.ts";
import type { Verification } from "../core/signatures/rules.ts";
import { InputError } from "../inspect/address.ts";
import type { JobRequest } from "../inspect/jobs.ts";
import { keySetAddressesOf } from "../inspect/key-sets.ts";
import { runJob } from "./network.ts";
import { readContents } from "../node/read.ts";

export async function readKeys(path: string): Promise<PublicKey[]> {
  const { KeyError, parseKeys } = await import("../core/signatures/keys.ts");
  const contents = await readContents(path);
  try {
    return parseKeys(typeof contents === "string" ? contents : "");
  } catch (error) {
    throw error instanceof KeyError ? new InputError(`The key in ${path} cannot be used. ${error.message}`) : error;
  }
}

/** With `request`, and no key of the user's own, the card's key sets are fetched. */
export async function verifyCard(
  card: Card,
  given?: PublicKey[],
  request?: JobRequest,
): Promise<Verification | undefined> {
  const addresses = request && !given ? keySetAddressesOf(card) : [];
  if (!given && addresses.length === 0) return undefined;
  const keySets = given ? [] : await runJob("keys", { ...request, addresses });
  const { verifySignatures } = await import("../core/signatures/verify.ts");
  const verdicts = await verifySignatures(card, { given, keySets });
  // The signed text is as long as the card, which is too much for a report.
  return { verdicts: verdicts.map(({ payload: _payload, ...verdict }) => verdict), demandsProof: given !== undefined };
}
