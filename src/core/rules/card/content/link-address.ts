import { faultsOfKind } from "../../../card/card.ts";
import { parseWebUrl } from "../../../common/urls.ts";
import { quote } from "../../../common/words.ts";
import { PlaceSet } from "../../../json/place-set.ts";
import type { Rule } from "../../rule.ts";

export const linkAddress: Rule<"card"> = {
  id: "link-address",
  needs: "card",
  severity: "warning",
  summary: "A documentation, icon or provider link is not a web address.",
  why: "Registries show these as links. A relative one leads nowhere, and a javascript: one runs in the reader's browser. An icon may be a data:image address.",
  bad: { card: { documentationUrl: "/docs" } },
  good: { card: { documentationUrl: "https://example.com/docs" } },
  check({ card }, report) {
    const malformed = new PlaceSet();
    for (const { place } of faultsOfKind(card, "uri")) malformed.add(place);
    for (const link of card.strings.link) {
      const isInlineIcon = /icon/i.test(link.name) && link.value.startsWith("data:image/");
      // RFC 3986 has no other scripts, but every browser takes them.
      const isMalformed = malformed.has(link) && /\s|^[ -~]*$/.test(link.value);
      if (isInlineIcon || (parseWebUrl(link.value) && !isMalformed)) continue;
      const runsCode = /^\s*(javascript|vbscript|data):/i.test(link.value);
      const fault = runsCode
        ? "which can run code in a page that links to it"
        : "which is not a full, well-formed web address, so links to it break";
      report({
        at: link,
        message: `${link.label} is ${quote(link.value)}, ${fault}. Write one that starts with https://.`,
      });
    }
  },
};
