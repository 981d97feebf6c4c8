// Follows a fetched listing from page to page.
import { parseUrl } from "../core/common/urls.ts";
import { MAX_LISTING_PAGES } from "../core/common/limits.ts";
import { isJsonLinesName, readListing } from "../core/text/entries.ts";
import { isEmptyPage, type NextPage, nextPageOf } from "../core/text/paging.ts";
import { InputError, parseAddress, parseOrigin } from "../inspect/address.ts";
import { fetchList } from "./gather.ts";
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
  for (let page = 1; page <= MAX_LISTING_PAGES; page++) {
    const discovery = await fetchList(address, url, options);
    if (discovery.status !== "found") return yield { miss: discovery };
    const { text, ...found } = discovery;
    if (text === undefined) throw new InputError(`Page ${page} of the listing is not UTF-8 text.`);
    const { entries, skipped, value } = readListing(text, isJsonLinesName(new URL(found.url).pathname));
    const cards = page > 1 && isEmptyPage(value) ? [] : entries;
    const written = cards.map((entry) => entry.written).join();
    if (cards.length > 0 && written === previous) throw unfinished(page - 1, "the server gives the same page again");
    previous = written;
    onSkipped(skipped);
    for (const entry of cards)
      yield { entry: page > 1 ? { ...entry, fragment: `#page${page}${entry.fragment.slice(1)}` } : entry, found };

    const isOneCard = page === 1 && entries[0]?.fragment === "";
    const next = isOneCard ? undefined : nextPageOf(value, cards.length + skipped, url, found.headers.link);
    if (!next) return;
    origin ??= new URL(found.url).origin;
    const nextUrl = addressOf(next, url, found.url);
    if (!nextUrl) throw unfinished(page, "it does not say how to ask for the next");
    url = nextUrl;
    if (![origin, parseOrigin(address)].includes(url.origin))
      throw unfinished(page, `the next one is on another origin, ${url.origin}`);
  }
  throw unfinished(MAX_LISTING_PAGES, "that is the limit");
}

const unfinished = (pages: number, why: string): InputError =>
  new InputError(`The listing goes on after page ${pages}, and the rest was not checked: ${why}.`);

function addressOf(next: NextPage, asked: URL, answered: string): URL | undefined {
  if ("link" in next && next.link) return parseUrl(next.link, new URL(answered));
  if (!("value" in next)) return undefined;
  const url = new URL(asked);
  url.searchParams.set(next.parameter, next.value);
  return url;
}
