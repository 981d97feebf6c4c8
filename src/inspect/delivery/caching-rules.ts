// Whether clients can keep the card, and notice when it changes.
import type { Card } from "../../core/card/card.ts";
import { Place } from "../../core/json/place.ts";
import type { Severity } from "../../core/result.ts";
import { parseWithinLimits } from "../../core/json/parse.ts";
import { quote } from "../../core/words.ts";
import { isSameCard } from "./observe.ts";
import type { DeliveryRule } from "./rule.ts";

/** Only 1.0 asks for caching headers. */
const severityFor = ({ version }: Card): Severity => (version === "1.0" ? "warning" : "hint");

export const cacheLifetime: DeliveryRule = {
  id: "cache-lifetime",
  severity: "warning",
  section: "8.6.1",
  summary: "The card is served with no max-age.",
  why: "Each client then guesses how long to keep it. For a 0.3 card this is a hint.",
  check({ card, found }, report) {
    if (/(^|[\s,])max-age="?\d/i.test(found.headers["cache-control"] ?? "")) return;
    report({
      severity: severityFor(card),
      message:
        "The card is served with no `Cache-Control` max-age, so each client guesses how long to keep it. Send one, such as `max-age=3600`.",
    });
  },
};

export const etag: DeliveryRule = {
  id: "etag",
  severity: "warning",
  section: "8.6.1",
  summary: "The card is served with no ETag.",
  why: "Clients then download it whole each time that their copy expires. For a 0.3 card this is a hint.",
  check({ card, found }, report) {
    if (!found.delivery || found.headers.etag) return;
    report({
      severity: severityFor(card),
      message:
        "The card is served with no `ETag`, so clients cannot ask whether it has changed. Send a digest of its text.",
    });
  },
};

export const conditionalRequest: DeliveryRule = {
  id: "conditional-request",
  severity: "warning",
  section: "8.6.1",
  summary: "A request with the card's own ETag is not answered with 304.",
  why: "The ETag then saves nothing. A JS 1.x server that signs on each request does this, as every signature gives a new ETag. For a 0.3 card this is a hint.",
  check({ card, found }, report) {
    const reply = found.delivery?.repeated;
    if (!found.headers.etag || reply?.status !== 200 || reply.differingText) return;
    const advice =
      reply.headers.etag === found.headers.etag
        ? "Honour `If-None-Match`."
        : "The ETag changes while the card does not; if the card is signed, sign it once.";
    report({
      severity: severityFor(card),
      message: `A conditional request with the card's own ETag got 200 and not 304, so clients download it every time. ${advice}`,
    });
  },
};

export const missingVary: DeliveryRule = {
  id: "missing-vary",
  severity: "warning",
  summary: "The card depends on A2A-Version, and no Vary header says so.",
  why: "A cache then hands one version's card to the other version's clients.",
  check({ found }, report) {
    const { unversioned, repeated } = found.delivery ?? {};
    // A card that differs on every request does not depend on the header.
    if (!unversioned?.differingText || repeated?.differingText) return;
    if ([found, unversioned].every(({ headers }) => /a2a-version|\*/i.test(headers.vary ?? ""))) return;
    report({
      message:
        "The card differs with and without A2A-Version, so a cache may hand clients the wrong one. Send `Vary: A2A-Version`.",
    });
  },
};

const versionIn = (text = ""): string | undefined => Place.root(parseWithinLimits(text) ?? null).at("version").text;

export const unannouncedChange: DeliveryRule = {
  id: "unannounced-change",
  severity: "warning",
  section: "8.6.1",
  summary: "The card changed between two fetches, and its ETag or version did not.",
  why: "Clients that go by either keep the old card. Cardlens compares two requests of one inspection, and in the page also the fetch before. New signatures alone are no change.",
  check({ found, previous }, report) {
    const repeated = found.delivery?.repeated;
    const others = [
      previous,
      repeated?.differingText ? { text: repeated.differingText, headers: repeated.headers } : undefined,
    ];
    const other = others.find((fetch) => fetch && !isSameCard(fetch.text, found.text));
    if (!other) return;
    const version = versionIn(found.text);
    if (found.headers.etag && other.headers.etag === found.headers.etag) {
      report({
        message:
          "The card changed between two fetches under the same ETag, so clients keep the old one. Derive the ETag from the text, or raise `version` with each change.",
      });
    } else if (version && versionIn(other.text) === version) {
      report({
        message: `The card changed between two fetches while \`version\` stayed ${quote(version)}, so registries that go by it miss the change. Raise it.`,
      });
    }
  },
};
