// Fetches the key sets that a card's signatures name.
import { isSuccess } from "../core/agent/http.ts";
import type { Card } from "../core/card/card.ts";
import { parseWebUrl, withoutLogin } from "../core/common/urls.ts";
import { isPrivateKey } from "../core/secrets/detect.ts";
import { protectedHeaderOf, signaturesOf } from "../core/signatures/header.ts";
import type { KeySet } from "../core/signatures/verify.ts";
import { requestCard } from "./discover.ts";
import { describeBody } from "./resemblance.ts";
import type { Session } from "./session.ts";

export const MAX_KEY_SETS = 4;

export function keySetAddressesOf(card: Card): string[] {
  const addresses = signaturesOf(card).map((signature) => protectedHeaderOf(signature)?.jku);
  const usable = addresses.filter(
    (jku): jku is string => typeof jku === "string" && jku.length < 2000 && parseWebUrl(jku) !== undefined,
  );
  return [...new Set(usable)].slice(0, MAX_KEY_SETS);
}

/** Only the public members of keys are handed on, never the body. */
export async function fetchKeySet(session: Session, jku: string): Promise<KeySet> {
  const address = withoutLogin(new URL(jku));
  const { answer, failure } = await requestCard(session, address, {
    accept: "application/jwk-set+json, application/json",
  });
  const failed = (why: string): KeySet => ({ jku, url: answer?.url ?? address.href, keys: [], failure: why });
  if (failure) return failed(failure.message);
  if (!isSuccess(answer)) return failed(`${answer.url} answered with HTTP status ${answer.status}.`);
  if (isPrivateKey(answer.body ?? ""))
    return failed(`${answer.url} publishes a private key, so anyone can sign with it. Replace the key.`);
  const { KeyError, parseKeys } = await import("../core/signatures/keys.ts");
  try {
    const keys = parseKeys(answer.body ?? "").filter((key) => typeof key !== "string");
    if (keys.length > 0) return { jku, url: answer.url, keys };
  } catch (error) {
    if (!(error instanceof KeyError)) throw error;
  }
  return failed(`${answer.url} answered with ${describeBody(answer.body)} and not a set of public keys.`);
}
