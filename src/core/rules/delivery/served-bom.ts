import { BOM } from "../../json/decode.ts";
import type { Rule } from "../rule.ts";
import { fetched } from "../sample-evidence.ts";
import { exampleText } from "../samples.ts";

export const servedBom: Rule<"delivery"> = {
  id: "served-bom",
  needs: "delivery",
  severity: "warning",
  summary: "The served card starts with a byte order mark.",
  why: "RFC 8259 forbids one in JSON that is sent over a network, and some parsers stop at it. In a file it is not reported.",
  bad: { when: "The body starts with the bytes EF BB BF.", evidence: fetched({ text: BOM + exampleText({}) }) },
  good: { when: "The body starts with the card's opening brace.", evidence: fetched() },
  check({ found }, report) {
    if (!found.text?.startsWith(BOM)) return;
    report({
      message:
        "The served card starts with a byte order mark (BOM), at which some JSON parsers stop. Save it as UTF-8 without one.",
    });
  },
};
