import { unfilledHostIn } from "../../../card/placeholders.ts";
import { quote } from "../../../common/words.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

const PLACEHOLDER = /(^|\.)(example\.(com|org|net)|example|invalid|test|my-?(domain|company|host|server)\.\w+)$/;

export const placeholderHost: Rule<"card"> = {
  id: "placeholder-host",
  needs: "card",
  severity: "hint",
  summary: "An endpoint is on a host that stands for a real one, such as example.com.",
  why: "It is right in a sample, and usually a leftover in a published card. It is reported once for a card.",
  bad: { card: serving({ url: "https://my-domain.com/a2a" }) },
  good: { card: serving({ url: "https://tides.harbour-data.eu/a2a" }) },
  check({ card }, report) {
    const entry = card.allInterfaces.find(
      ({ address, url }) => address && PLACEHOLDER.test(address.hostname.slice(-80)) && !unfilledHostIn(url.text!),
    );
    if (!entry) return;
    report({
      at: entry.url,
      about: ["interfaces"],
      message: `${quote(entry.address!.hostname)} is a placeholder host. Put in the real one before you publish.`,
    });
  },
};
