import { addressFault, UNSET_PART, UNSET_WORD } from "../../../card/address-fault.ts";
import { quote } from "../../../common/words.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointUnsetPart: Rule<"card"> = {
  id: "endpoint-unset-part",
  needs: "card",
  severity: "warning",
  summary: "A part of an endpoint is a word such as undefined or None.",
  why: "Programs print these for a variable that is not set. Calls then go to a subdomain or a path that was never meant. Where the whole host or the port is such a word, endpoint-address reports it.",
  bad: { card: serving({ url: "https://tides.example.com/agents/undefined/a2a" }) },
  good: { card: serving({ url: "https://tides.example.com/agents/tides/a2a" }) },
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const { url, address } = entry;
      if (!address || !UNSET_WORD.test(url.text!) || addressFault(entry)) continue;
      // The last two labels are a domain that someone chose. The text is split because `address` lowers a host's case.
      const [host = "", ...segments] = url.text!.replace(/^\w+:\/\/|[?#][^]*/g, "").split("/");
      const part = [...host.split(".").slice(0, -2), ...segments].find((word) => UNSET_PART.test(word));
      if (!part) continue;
      report({
        at: url,
        message: `${url.label} has ${quote(part)} in it, as when it is filled from a variable that is not set. Set that where the server runs.`,
      });
    }
  },
};
