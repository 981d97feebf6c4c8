// Whether clients can read the reply.
import { BOM } from "../../core/json/decode.ts";
import { quote } from "../../core/words.ts";
import { isSuccess } from "../discover.ts";
import type { DeliveryRule } from "./rule.ts";

export const contentType: DeliveryRule = {
  id: "content-type",
  severity: "warning",
  summary: "The card is not served as JSON.",
  why: "It opens in a browser all the same, but clients and registries that go by the header refuse it. Any +json type passes.",
  check({ found }, report) {
    const type = found.headers["content-type"];
    if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type ?? "")) return;
    report({
      message: `The card is served ${type ? `with the Content-Type ${quote(type)}` : "with no Content-Type"}, so strict clients refuse it. Send application/json.`,
    });
  },
};

export const servedBom: DeliveryRule = {
  id: "served-bom",
  severity: "warning",
  summary: "The served card starts with a byte order mark.",
  why: "RFC 8259 forbids one in JSON that is sent over a network, and some parsers stop at it. In a file it is not reported.",
  check({ found }, report) {
    if (!found.text?.startsWith(BOM)) return;
    report({
      message:
        "The served card starts with a byte order mark (BOM), at which some JSON parsers stop. Save it as UTF-8 without one.",
    });
  },
};

export const needsVersionHeader: DeliveryRule = {
  id: "needs-version-header",
  severity: "warning",
  section: "3.6",
  summary: "The card is refused to callers that send no A2A-Version.",
  why: "0.3 clients, a bare Python card resolver, crawlers and browsers send none. A JS 1.x server does this when compatibility is on and its card lists no 0.3 interface.",
  check({ found }, report) {
    const reply = found.delivery?.unversioned;
    // A rate limit or a server fault says nothing about the header.
    if (!reply || isSuccess(reply) || reply.status === 429 || reply.status >= 500) return;
    report({
      message: `Without an A2A-Version header the card's address answers ${reply.status}, so 0.3 clients and crawlers get no card. Serve it to them too.`,
    });
  },
};

export const cors: DeliveryRule = {
  id: "cors",
  severity: "hint",
  summary: "Pages on other sites cannot read the card.",
  why: "The spec does not ask for CORS headers and the SDKs send none, but a client that runs in a browser needs them.",
  check({ found }, report) {
    if (found.delivery?.allowsOtherOrigins !== false) return;
    report({
      message:
        "The card has no CORS header, so clients in a browser cannot read it. If they should, send `Access-Control-Allow-Origin: *` on the card's address only.",
    });
  },
};
