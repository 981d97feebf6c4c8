// Follows a fetched listing from page to page, until nothing around its entries suggests more.
import type { NotFound } from "../core/agent/evidence.ts";
import { MAX_LISTING_PAGES } from "../core/common/limits.ts";
import { parseUrl } from "../core/common/urls.ts";
import { plural } from "../core/common/words.ts";
import { isJsonLinesName, readListing } from "../core/text/entries.ts";
import { headerValues } from "../core/text/envelope.ts";
import { type NextPage, nextPageOf } from "../core/text/next-page.ts";
import { describeSign, mayGoOn, signOfMore } from "../core/text/sign-of-more.ts";
import { InputError, parseAddress, parseOrigin } from "../inspect/address.ts";
import { fetchFirstPage, fetchList } from "./gather.ts";
import type { ListingPart } from "./input.ts";
import type { PreparedOptions } from "./options.ts";

export async function* partsOnPages(
  address: string,
  options: PreparedOptions,
  onSkipped: (count: number) => void,
): AsyncGenerator<ListingPart> {
  let url = parseAddress(address);
  let origin: string | undefined;
  let previous: string | undefined;
  let firstPageKeys: string[] | undefined;
  let received = 0;
  /** What suggested this page. Undefined for the first, and for one that is asked for only because the last stated no end. */
  let reason: string | undefined;
  const unfinished = (why: string): InputError =>
    new InputError(
      `The listing seems to go on after ${plural(received, "entry", "entries")}, since ${reason ?? "the last page stated no end"}. The rest was not checked: ${why}`,
    );

  for (let page = 1; page <= MAX_LISTING_PAGES; page++) {
    const discovery = await (page === 1 ? fetchFirstPage : fetchList)(address, url, options);
    if (discovery.status !== "found") {
      if (page === 1) return yield { miss: discovery };
      if (reason === undefined && isPastTheEnd(discovery)) return;
      throw unfinished(discovery.message);
    }
    const { text, allHeaders, ...found } = discovery;
    if (text === undefined) throw new InputError(`Page ${page} of the listing is not UTF-8 text.`);
    const isJsonLines = isJsonLinesName(new URL(found.url).pathname);
    const { entries, skipped, envelope: inBody, keys = [], hasNoList } = readListing(text, isJsonLines, firstPageKeys);
    firstPageKeys ??= keys;
    if (reason !== undefined && hasNoList) throw unfinished("the next page holds no list.");
    const written = entries
      .map((entry) => entry.written)
      .sort()
      .join();
    if (entries.length > 0 && written === previous) {
      if (reason === undefined) return;
      throw unfinished("the server gives the same page again.");
    }
    previous = written;
    onSkipped(skipped);
    for (const entry of entries)
      yield { entry: page > 1 ? { ...entry, fragment: `#page${page}${entry.fragment.slice(1)}` } : entry, found };
    if (page === 1 && entries[0]?.fragment === "") return;

    const envelope = {
      values: [...(inBody?.values ?? []), ...headerValues(allHeaders)],
      entryCount: inBody?.entryCount ?? entries.length + skipped,
    };
    received += envelope.entryCount;
    const progress = { entries: received, pages: page, asked: [...url.searchParams.values()] };
    const sign = signOfMore(envelope.values, progress);
    const next = nextPageOf(envelope, url.searchParams);
    if (!sign && !(next && mayGoOn(envelope))) return;
    reason = sign && describeSign(sign, found.echoes);
    origin ??= new URL(found.url).origin;
    const nextUrl = next && addressOf(next, url, found.url);
    if (!nextUrl) throw unfinished("it does not say how to ask for more. If it is whole, save it and check the file.");
    url = nextUrl;
    if (![origin, parseOrigin(address)].includes(url.origin))
      throw unfinished(`the next page is on another origin, ${url.origin}.`);
  }
  throw unfinished(`the limit is ${plural(MAX_LISTING_PAGES, "page")}.`);
}

/** Some servers answer a request for the page after the last with an error. */
const isPastTheEnd = ({ trail }: NotFound): boolean => [400, 404, 416, 422].includes(trail.at(-1)?.status ?? 0);

function addressOf(next: NextPage, asked: URL, answered: string): URL | undefined {
  if ("link" in next) return parseUrl(next.link, new URL(answered));
  const url = new URL(asked);
  url.searchParams.set(next.parameter, next.value);
  return url;
}
