// Works out how to ask for a listing's next page, in the ways of paging that are known.
import type { Envelope, EnvelopeValue } from "./envelope.ts";
import { PAGE_SIZE } from "./sign-of-more.ts";

export type NextPage =
  /** An address, which may be relative. */
  | { link: string }
  /** What to change in the query. */
  | { parameter: string; value: string };

const NEXT_LINK = /\bnext( page| records)?( (url|uri|link|href))?$/;
/** The names of what is sent back, most certain first. */
const TOKENS = [
  /\bnext (page )?(token|cursor|marker)$|^end cursor$/,
  /^(cursor|after|bookmark|continue|(page|continuation) token)$/,
  /\bnext (page|offset)$/,
];

/** Undefined when the page does not say how. `query` is that of the request for this page. */
export function nextPageOf({ values, entryCount }: Envelope, query: URLSearchParams): NextPage | undefined {
  const given = values.filter(({ value }) => value !== null && typeof value !== "boolean");
  const linkHeader = given.find(({ isHeader, words }) => isHeader && words === "link")?.text ?? "";
  const link =
    /<([^<>]*)>[^,<]*\brel="?next\b/.exec(linkHeader)?.[1] ??
    given.find(
      ({ holderWords, words, text }) =>
        NEXT_LINK.test(`${holderWords} ${words}`) && /^(https?:|\.?\/|\?)|\?\w/.test(text),
    )?.text;
  if (link) return { link };

  const tokens = TOKENS.flatMap((name) => given.filter(({ words }) => name.test(words)));
  const token = tokens.find((each) => query.get(parameterFor(each)) !== each.text);
  if (token) return { parameter: parameterFor(token), value: token.text };
  if (entryCount === 0) return undefined;

  const numbers = given.filter(({ value }) => typeof value === "number");
  const page = numbers.find(({ words }) => /^(current page|page|page number|number)$/.test(words));
  if (page) return { parameter: "page", value: String(Number(page.value) + 1) };
  const offset = numbers.find(({ words }) => /^(offset|skip|start|start at|start index)$/.test(words));
  if (!offset && !numbers.some(({ words }) => /\btotal\b/.test(words) || PAGE_SIZE.test(words))) return undefined;
  const parameter = offset?.name.replace(/^x-/, "") ?? "offset";
  return { parameter, value: String(Number(offset?.value ?? query.get(parameter) ?? 0) + entryCount) };
}

/** Most tokens go back under their name without "next". */
function parameterFor({ name, words }: EnvelopeValue): string {
  if (words === "end cursor") return "after";
  if (words === "next token") return name;
  return name.replace(/^(x-)?next[-_]?(.)/i, (_all, _prefix, first: string) => first.toLowerCase());
}
