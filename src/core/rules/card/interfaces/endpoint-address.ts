import { addressFault, hasUnsetHost, lacksScheme } from "../../../card/address-fault.ts";
import type { Interface } from "../../../card/interfaces.ts";
import { zoneOfHost } from "../../../common/hosts.ts";
import { parseWebUrl } from "../../../common/urls.ts";
import { quote } from "../../../common/words.ts";
import { type Fix, replaceWith } from "../../../fixes/fix.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointAddress: Rule<"card"> = {
  id: "endpoint-address",
  needs: "card",
  severity: "error",
  summary: "An endpoint is not an address that a client can call.",
  why: "Clients use the address exactly as written. They do not resolve it against the card's own, add a scheme or fill in a template. A host or port such as undefined or None comes from a variable that was not set. 0.0.0.0 is where a server listens, not where it is found; that one is a warning unless the card came from a public host.",
  fixes: "suggested",
  bad: { card: serving({ url: "tides.example.com/a2a" }) },
  good: { card: serving({ url: "https://tides.example.com/a2a" }) },
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const { url, address } = entry;
      // In 1.0 the empty-value rule reports an empty address.
      if (typeof url.value !== "string" || (url.value === "" && entry.isListed)) continue;
      const fault = addressFault(entry);
      if (fault) {
        report({
          at: url,
          blocksCalls: true,
          message: `${url.label} is ${quote(url.value)}, ${fault}`,
          fix: () => fixOf(entry),
        });
      } else if (address && zoneOfHost(address.hostname) === "unspecified") {
        report({
          at: url,
          blocksCalls: true,
          severity: card.origin?.zone === "public" ? "error" : "warning",
          message: `${url.label} names ${address.hostname}, which is where a server listens and leads no client to it. Write the host name that callers use.`,
        });
      }
    }
  },
};

function fixOf(entry: Interface): Fix | undefined {
  const text = entry.url.text ?? "";
  if (parseWebUrl(text.trim()) && !/\s/.test(text.trim()) && text !== text.trim())
    return replaceWith(entry.url, text.trim());
  // Only the author knows whether the host has TLS.
  return lacksScheme(text) && !hasUnsetHost(text) ? replaceWith(entry.url, `https://${text}`, true) : undefined;
}
