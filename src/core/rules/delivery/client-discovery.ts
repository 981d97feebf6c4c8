import { byAddress, describeLookup } from "../../clients/lookups.ts";
import { isCardAddress, WELL_KNOWN } from "../../http.ts";
import type { Rule } from "../rule.ts";
import { lookedUp } from "../sample-evidence.ts";
import { isAtOlderPath, isAtRestPath } from "./card-paths.ts";

export const clientDiscovery: Rule<"delivery"> = {
  id: "client-discovery",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "An official client that is given this base URL does not find this card.",
  why: "Each tries exactly one address. For /a/b, the JS and .NET clients ask under /a/ and the others under /a/b/. With a slash at the end they agree.",
  bad: {
    when: "The base URL ends in /tides, so the JS client looks at the host's root and finds nothing.",
    evidence: lookedUp("/tides", "no card"),
  },
  good: { when: "The base URL ends in /tides/.", evidence: lookedUp("/tides/", "this card") },
  check({ found }, report) {
    if (isAtOlderPath(found) || isAtRestPath(found) || isCardAddress(new URL(found.address))) return;
    const base = found.requested.endsWith(WELL_KNOWN) && found.requested.slice(0, 1 - WELL_KNOWN.length);
    const advice = base
      ? `Give clients the base URL ${base}, with its final slash.`
      : `Serve the card at \`${WELL_KNOWN}\`.`;
    for (const lookup of byAddress(found.lookups)) {
      if (lookup.finds !== "this card")
        report({ message: `Given this address, the ${describeLookup(lookup)}. ${advice}` });
    }
  },
};
