// Detects that a listing is paginated, and works out how to ask for the next page.
import { Place } from "../json/place.ts";
import { isObject, type Json } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";

export type NextPage =
  /** An address, which may be relative. */
  | { link: string }
  /** What to change in the query. */
  | { parameter: string; value: string }
  /** The listing says that there is more, and not how to get it. */
  | { link?: undefined; parameter?: undefined };

const HOLDERS = /^(meta(data)?|pagination|paging|pageinfo|page|links)$/;
const LINKS = /^(next(page)?(url|link|href)?|@odata\.nextlink)$/;
/** A token is sent back under its name without `next`: see `parameterFor`. */
const TOKENS = /^(next(page)?(token|cursor)|endcursor|continuationtoken)$/;

/** `count` is how many entries this page has, and `url` where it was asked for, if it was fetched. */
export function nextPageOf(listing: Json | undefined, count: number, url?: URL, linkHeader = ""): NextPage | undefined {
  const root = Place.root(listing ?? null);
  const fields = [root, ...root.members().filter(({ name }) => HOLDERS.test(fold(name)))].flatMap((holder) =>
    holder.members(),
  );
  const named = (pattern: RegExp): Place | undefined =>
    fields.find(({ name, value }) => value != null && value !== "" && pattern.test(fold(name)));
  const numberAt = (pattern: RegExp): Place | undefined =>
    fields.find(({ name, value }) => typeof value === "number" && pattern.test(fold(name)));

  const hasMore = named(/^(has(more|next(page)?)|more)$/)?.value;
  const next = named(LINKS);
  const link = /<([^<>]*)>[^,<]*\brel="?next\b/.exec(linkHeader)?.[1] ?? next?.text ?? next?.at("href").text;
  if (link && /[/?]/.test(link)) return { link };
  if (hasMore === false) return undefined;

  const token = named(TOKENS);
  if (token?.hasText()) return { parameter: parameterFor(token.name), value: token.value };
  const nextNumber = numberAt(/^next(page|offset)$/);
  if (nextNumber) return { parameter: parameterFor(nextNumber.name), value: JSON.stringify(nextNumber.value) };

  const total = numberAt(/^total(count|items|results|agents|size)?$/)?.value as number | undefined;
  const page = numberAt(/^(current)?page(number)?$/)?.value as number | undefined;
  if (page !== undefined) {
    const size = (numberAt(/^(pagesize|perpage|limit|size)$/)?.value as number | undefined) ?? count;
    const pages =
      (numberAt(/^(totalpages|pages|pagecount|lastpage)$/)?.value as number | undefined) ??
      Math.ceil((total ?? 0) / size);
    const isLast = count === 0 || (page >= pages && hasMore !== true);
    return isLast ? undefined : { parameter: "page", value: String(page + 1) };
  }
  const stated = numberAt(/^(offset|skip|start)$/);
  const parameter = stated?.name ?? "offset";
  const reached = Number(stated?.value ?? url?.searchParams.get(parameter) ?? 0) + count;
  if (reached < (total ?? 0) || (hasMore === true && stated))
    return count > 0 ? { parameter, value: String(reached) } : {};
  return hasMore === true || link !== undefined ? {} : undefined;
}

function parameterFor(name: string): string {
  if (/^end_?cursor$/i.test(name)) return "after";
  return /^next_?token$/i.test(name) ? name : name.replace(/^next_?(.)/, (_all, first: string) => first.toLowerCase());
}

/** Recognises the page after the last, in which every list is empty. */
export function isEmptyPage(value: Json | undefined): boolean {
  const listsIn = (holder: Json | undefined, depth: number): Json[][] =>
    Array.isArray(holder)
      ? [holder]
      : isObject(holder) && depth > 0
        ? Object.values(holder).flatMap((member) => listsIn(member, depth - 1))
        : [];
  const lists = listsIn(value, 3);
  return lists.length > 0 && lists.every(({ length }) => length === 0);
}
