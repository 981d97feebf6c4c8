import { faultOfPreflight } from "../../agent/cors.ts";
import type { Rule } from "../rule.ts";
import { delivered, refetch } from "../sample-evidence.ts";

export const corsPreflight: Rule<"delivery"> = {
  id: "cors-preflight",
  needs: "delivery",
  severity: "hint",
  summary: "Pages on other sites can read the card, but not if they send A2A-Version.",
  why: "The JS 1.x client sends that header, so a browser first asks for permission with an OPTIONS request. Access-Control-Allow-Origin on the card alone does not give it.",
  bad: { when: "The OPTIONS request gets 405.", evidence: delivered({ preflight: refetch(405) }) },
  good: {
    when: "It gets 204, and allows the origin and A2A-Version.",
    evidence: delivered({
      preflight: refetch(204, { "access-control-allow-origin": "*", "access-control-allow-headers": "A2A-Version" }),
    }),
  },
  check({ found }, report) {
    const reply = found.delivery?.preflight;
    const fault = reply && faultOfPreflight(reply);
    if (!fault) return;
    report({
      message: `A browser sends a preflight ahead of \`A2A-Version\`, and it ${fault}, so 1.x clients in a page cannot read the card. Answer OPTIONS with 204, \`Access-Control-Allow-Origin\` and \`Access-Control-Allow-Headers: A2A-Version\`.`,
    });
  },
};
