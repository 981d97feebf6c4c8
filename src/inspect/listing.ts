// Fetches a list of cards from exactly the address given. Unlike a card, it has no usual places to be looked for.
import type { Found, NotFound } from "../core/agent/evidence.ts";
import { isSuccess } from "../core/agent/http.ts";
import { withoutLogin } from "../core/common/urls.ts";
import { MAX_LISTING_BYTES, MAX_LISTING_SIZE } from "../core/common/limits.ts";
import { decodeUtf8 } from "../core/json/decode.ts";
import { discoveryWithoutEchoes } from "./echoes.ts";
import { exchange, readBytes } from "./exchange.ts";
import type { Session } from "./session.ts";

/** Any header may say that the listing goes on, so a page comes with all of them. */
export type FetchedPage = (Found & { allHeaders: Record<string, string> }) | NotFound;

export async function fetchListing(session: Session, typed: URL): Promise<FetchedPage> {
  const url = withoutLogin(typed);
  const outgoing = { url, headers: { accept: "application/json, application/x-ndjson" } };
  const { trail, answer, failure } = await exchange(session, outgoing, async (response) => ({
    text: isSuccess(response) ? decodeUtf8(await readBytes(response, MAX_LISTING_BYTES, MAX_LISTING_SIZE)) : "",
    allHeaders: session.maskedData(Object.fromEntries(response.headers)),
  }));
  const search = { address: url.href, trail };
  if (answer && isSuccess(answer)) {
    const { zone, headers, body } = answer;
    const found = { ...search, status: "found", requested: url.href, url: answer.url, zone, headers } as const;
    return {
      ...discoveryWithoutEchoes(found, session),
      ...body,
      echoes: session.echoesIn(body.text ?? ""),
    } as FetchedPage;
  }
  const status = answer?.status === 401 || answer?.status === 403 ? "protected" : "unreachable";
  const message = failure?.message ?? `${answer!.url} answered with HTTP status ${answer!.status} and no listing.`;
  const miss = { ...search, status, message, failure: failure?.cause } as const;
  return discoveryWithoutEchoes(miss, session) as NotFound;
}
