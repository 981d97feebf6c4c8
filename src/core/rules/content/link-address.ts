import { parseWebUrl } from "../../hosts.ts";
import { quote } from "../../words.ts";
import type { CardRule } from "../rule.ts";

export const linkAddress: CardRule = {
  id: "link-address",
  severity: "warning",
  summary: "A documentation, icon or provider link is not a web address.",
  why: "Registries show these as links. A relative one leads nowhere, and a javascript: one runs in the reader's browser. An icon may be a data:image address.",
  bad: { documentationUrl: "/docs" },
  good: { documentationUrl: "https://example.com/docs" },
  check(card, report) {
    for (const link of card.strings.link) {
      const isInlineIcon = /icon/i.test(link.name) && link.value.startsWith("data:image/");
      if (isInlineIcon || (parseWebUrl(link.value) && !/\s/.test(link.value))) continue;
      const runsCode = /^\s*(javascript|vbscript|data):/i.test(link.value);
      const fault = runsCode
        ? "which can run code in a page that links to it"
        : "which is not a full web address, so nobody can follow it";
      report({
        at: link,
        message: `${link.label} is ${quote(link.value)}, ${fault}. Write one that starts with https://.`,
      });
    }
  },
};
