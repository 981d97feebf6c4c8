// Decides whether a listing is whole. Any value around its entries suggests more, unless it is known to be harmless.
import { quote } from "../common/words.ts";
import { masked } from "../secrets/mask.ts";
import type { Envelope, EnvelopeValue } from "./envelope.ts";

/** What has been read of a listing so far. */
export interface Progress {
  entries: number;
  pages: number;
  /** The values in the last request's query, which a page may repeat. */
  asked: string[];
}

const anyWord = (words: string): RegExp => new RegExp(String.raw`\b(${words.trim().split(/\s+/).join("|")})s?\b`);

/** A value with one of these words in its name, or in its holder's, is about something other than the entries to come. */
const OTHER_SUBJECT = anyWord(`
  prev previous first self version schema rate ratelimit quota cache retry timeout expires? ttl
  updated? modified generated created refresh sync delta sort order filter accept
  auth authorization csrf xsrf cookie session secret password signature
  publisher provider owner author organi[sz]ation maintainer contact license shard`);
/** Headers that browsers, proxies and hosts add to any reply. */
const HOSTING_HEADER =
  /^(access control|cross origin|origin|content (?!range)|sec|nel|report(ing)?|expect|ua|forwarded|b3|cf|amzn?|azure|ms|envoy|fastly|fly|github|goog|guploader|kong|netlify|nextjs|nf|railway|render|vercel|cdn|akamai|apigw|do|ngrok|prox(y|ied)|speculation)\b/;
/** A name that ends in one of these words describes the listing, the reply or the server. */
const DESCRIPTION = anyWord(`
  id uuid name title description summary message note type kind object format status code success ok cached public
  time timestamp date at ts ms seconds duration took elapsed latency runtime uptime timer timing age
  size limit length bytes etag hash checksum digest revision commit build api jsonrpc context encoding
  language locale region env environment source registry namespace tenant q query search score skill tag category categories
  host domain port path server by via vary allow connection alive upgrade pragma svc policy policies options protection
  control security ref ray trace traceparent pop edge cdn`);
/** These words take a name out of the list above, as in `scroll_id`, `nextUrl` and `totalSize`. */
const ABOUT_PAGING = anyWord(`
  next more remaining left total cursor token marker bookmark continu\\w+ scroll after before since until last range max.id`);
export const PAGE_SIZE = /\b(per page|page size|max (results|items|keys))$|^(limit|size|top|take|rows)$/;
const POSITION = /\b(page|page (number|num|no|index)|number|offset|skip|start|start (at|index)|from|to)$/;
const PAGE_COUNT = /\b(pages|page count|(total|last|max) page)$/;

const MORE_FLAG = anyWord("more next truncated partial incomplete limited");
const END_FLAG = anyWord("last done complete end finished final exhaustive");
/** As in "items 0-24/319" and "25 of 319". */
const TOTAL_IN_TEXT = /(?:\d-\d{1,9}\/|\d of )(\d+)/;
const SAYS_CUT_SHORT = /\b(truncated|partial|incomplete|more (results|agents|items))\b/i;
/** Prose, an address with no query, a mail address or an IP address. */
const NO_CURSOR = /\s|^https?:\/\/[^?]*$|^[\w.+-]+@[\w.-]+$|^\d+(\.\d+){3}$/;

const fullName = ({ holderWords, words }: EnvelopeValue): string => `${holderWords} ${words}`;
const isAboutOtherSubject = (each: EnvelopeValue): boolean =>
  OTHER_SUBJECT.test(fullName(each)) && !/\b(next|after|before|since) (updated|created|modified)\b/.test(each.words);

/** True or false for a flag that says whether more follows, and false for an empty `next`. */
function saysMore(each: EnvelopeValue): boolean | undefined {
  const { words, value } = each;
  if (isAboutOtherSubject(each)) return undefined;
  if (value === null) return /\bnext\b/.test(words) ? false : undefined;
  if (typeof value !== "boolean") return undefined;
  return MORE_FLAG.test(words) ? value : END_FLAG.test(words) ? !value : undefined;
}

/** Flags such as `partial` are about this page, and promise no end. */
const isStatedEnd = (each: EnvelopeValue): boolean =>
  saysMore(each) === false && /more|next|last|done|truncated/.test(each.words);

const isTotalOf = ({ words, value }: EnvelopeValue, { entries, pages }: Progress): boolean =>
  PAGE_COUNT.test(words) ? value === pages : /\btotal\b/.test(words) && value === entries;

/**
 * A page that states a size or a position, and no end, proves nothing unless it is shorter than that size. The next
 * page is then worth asking for. A total does not settle it, as some servers count only the page.
 */
export function mayGoOn({ values, entryCount }: Envelope): boolean {
  const numbers = values.filter((each) => typeof each.value === "number" && !isAboutOtherSubject(each));
  const sizes = numbers.filter(({ words }) => PAGE_SIZE.test(words));
  const isFull =
    sizes.length > 0
      ? sizes.some(({ value }) => value === entryCount)
      : numbers.some(({ words }) => POSITION.test(words));
  return isFull && !values.some((each) => isStatedEnd(each) || PAGE_COUNT.test(each.words));
}

/** The first value that suggests more entries than have come. Undefined when the listing is whole. */
export function signOfMore(values: EnvelopeValue[], progress: Progress): EnvelopeValue | undefined {
  // A last page may still carry a cursor.
  const statesEnd = values.some(isStatedEnd);
  const hasTotal = values.some((each) => isTotalOf(each, progress));

  function suggestsMore(each: EnvelopeValue): boolean {
    const { words, value, text, isHeader } = each;
    if (value === null || isAboutOtherSubject(each)) return false;
    const isAboutPaging = ABOUT_PAGING.test(fullName(each));
    const isDescription =
      DESCRIPTION.exec(words.slice(words.lastIndexOf(" ") + 1)) !== null || (isHeader && HOSTING_HEADER.test(words));
    if (typeof value === "number") {
      if (PAGE_COUNT.test(words)) return value > progress.pages;
      if (/\b(remaining|left|more)\b/.test(words)) return value > 0;
      if (isAboutPaging && !/\btotal\b/.test(words)) return value > 0 && !statesEnd && !progress.asked.includes(text);
      const isHarmless = PAGE_SIZE.test(words) || POSITION.test(words) || /skills|tags|categories/.test(words);
      const isExcused = !isAboutPaging && (isDescription || (statesEnd && hasTotal));
      return value > progress.entries && Number.isInteger(value) && !isHarmless && !isExcused;
    }
    if (typeof value === "boolean") return saysMore(each) ?? !(isDescription || statesEnd || hasTotal);
    if (isHeader && words === "link") return /\brel="?next\b/.test(text);
    if (/\bnext\b/.test(fullName(each)) && /[/?]/.test(text)) return true;
    const total = TOTAL_IN_TEXT.exec(text)?.[1];
    if (total) return Number(total) > progress.entries;
    if (/status|warning|message|note/.test(fullName(each)) && SAYS_CUT_SHORT.test(text)) return true;
    if (statesEnd || progress.asked.includes(text)) return false;
    return isAboutPaging || !(isDescription || hasTotal || NO_CURSOR.test(text));
  }
  const signs = values.filter(suggestsMore);
  return signs.find((each) => ABOUT_PAGING.test(fullName(each))) ?? signs[0];
}

/** Why a listing that was saved, and so cannot be followed, seems to be one page of more. */
export function signInSavedPage(envelope: Envelope | undefined): string | undefined {
  const sign = envelope && signOfMore(envelope.values, { entries: envelope.entryCount, pages: 1, asked: [] });
  return sign && describeSign(sign);
}

/** Such as "`total` is 3". */
export const describeSign = ({ label, value, text }: EnvelopeValue, credentials?: string[]): string =>
  `${label()} is ${typeof value === "string" ? quote(masked(text, credentials)) : value}`;
