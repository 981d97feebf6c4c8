import { addressFault } from "../../../card/address-fault.ts";
import { exposureOf } from "../../../card/exposure.ts";
import { unfilledHostIn } from "../../../card/placeholders.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointExposure: Rule<"card"> = {
  id: "endpoint-exposure",
  needs: "card",
  severity: "warning",
  section: "7.1",
  summary: "An endpoint is on localhost or a private network, or has no TLS.",
  why: "This is the commonest reason why an agent cannot be called: behind a proxy, the server writes the address that it listens on. It is a warning in a file, nothing in a card fetched from the same network, and an error in one fetched from a public host (for http, a public https host).",
  bad: { card: serving({ url: "http://localhost:9999/a2a" }) },
  good: { card: serving({ url: "https://tides.example.com/a2a" }) },
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const exposure = entry.address && exposureOf(entry.address, card.origin);
      if (exposure && !addressFault(entry) && !unfilledHostIn(entry.url.text!)) {
        const { severity, fault } = exposure;
        report({ at: entry.url, severity, blocksCalls: severity === "error", message: `${entry.url.label} ${fault}` });
      }
    }
  },
};
