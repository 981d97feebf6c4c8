import { isAtOlderPath, isCardAddress, platformPathOf, WELL_KNOWN } from "../../agent/http.ts";
import { CLIENTS } from "../../clients/index.ts";
import { byAddress, describeLookup } from "../../clients/lookups.ts";
import { lookupsOfNamed } from "../../clients/named-clients.ts";
import type { Rule } from "../rule.ts";
import { lookedUp } from "../sample-evidence.ts";

export const clientDiscovery: Rule<"delivery"> = {
  id: "client-discovery",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "An official client that is given this base URL does not find this card.",
  why: "Each client tries exactly one address. For /a/b, the JS and .NET clients ask under /a/, and Python, Java and Rust under /a/b/. With a slash at the end they agree. Go takes any path for the card's own address, so no base URL with a path suits it: that is no finding, and its prediction says which address to give.",
  bad: {
    when: "The base URL ends in /tides, so the JS client looks at the host's root and finds nothing.",
    evidence: lookedUp("/tides", "no card"),
  },
  good: { when: "The base URL ends in /tides/.", evidence: lookedUp("/tides/", "this card") },
  check({ found, required }, report) {
    // Clients must not be sent to a card that may be another agent's.
    if (found.isHostCard) return;
    if (isAtOlderPath(found) || platformPathOf(found) || isCardAddress(new URL(found.address))) return;
    const base = found.requested.endsWith(WELL_KNOWN) && found.requested.slice(0, 1 - WELL_KNOWN.length);
    const advice = base
      ? `Give clients the base URL ${base}, with its final slash.`
      : `Serve the card at \`${WELL_KNOWN}\`.`;
    // The advice cannot help a client that needs the card's own address.
    const needingCardAddress = CLIENTS.filter((client) => base && client.cardAddress(base) !== found.requested);
    const lookups = found.lookups?.filter(({ ids }) => !needingCardAddress.some(({ id }) => ids.includes(id)));
    // The fault is in the address that the user typed, so it matters only for the user's own clients.
    for (const lookup of byAddress(lookups && lookupsOfNamed(lookups, required))) {
      if (lookup.finds !== "this card")
        report({ message: `Given this address, the ${describeLookup(lookup)}. ${advice}` });
    }
  },
};
