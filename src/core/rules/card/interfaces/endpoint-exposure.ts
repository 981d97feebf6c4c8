import { exposureOf } from "../../../card/exposure.ts";
import type { CardRule } from "../../rule.ts";
import { serving } from "../../samples.ts";
import { addressFault } from "./endpoint-address.ts";

export const endpointExposure: CardRule = {
  id: "endpoint-exposure",
  severity: "warning",
  section: "7.1",
  summary: "An endpoint is on localhost or a private network, or has no TLS.",
  why: "This is the commonest reason why an agent cannot be called: behind a proxy, the server writes the address that it listens on. It is a warning in a file, nothing in a card fetched from the same network, and an error in one fetched from a public host (for http, a public https host).",
  bad: serving({ url: "http://localhost:9999/a2a" }),
  good: serving({ url: "https://tides.example.com/a2a" }),
  check(card, report) {
    for (const entry of card.allInterfaces) {
      const exposure = entry.address && exposureOf(entry.address, card.origin);
      if (exposure && !addressFault(entry)) {
        report({ at: entry.url, severity: exposure.severity, message: `${entry.url.label} ${exposure.fault}` });
      }
    }
  },
};
