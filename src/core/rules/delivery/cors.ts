import { quote } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { delivered, fetched } from "../sample-evidence.ts";

export const cors: Rule<"delivery"> = {
  id: "cors",
  needs: "delivery",
  severity: "hint",
  summary: "Pages on other sites cannot read the card.",
  why: "The spec does not ask for CORS headers and the SDKs send none, but a client that runs in a browser needs them.",
  bad: { when: "The reply has no Access-Control-Allow-Origin.", evidence: delivered({ allowsOtherOrigins: false }) },
  good: { when: "The reply has Access-Control-Allow-Origin: *.", evidence: fetched() },
  check({ found }, report) {
    if (found.delivery?.allowsOtherOrigins !== false) return;
    const { allowedOrigin } = found.delivery;
    const fault = allowedOrigin
      ? `The card's \`Access-Control-Allow-Origin\` is ${quote(allowedOrigin)}, and a browser takes only \`*\` or the page's own origin, so clients on other sites cannot read it.`
      : "The card has no CORS header, so clients in a browser cannot read it.";
    report({ message: `${fault} If they should, send \`Access-Control-Allow-Origin: *\` on the card's address only.` });
  },
};
