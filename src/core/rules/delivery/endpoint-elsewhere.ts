import { exposureOf } from "../../card/exposure.ts";
import { coreBindingOf } from "../../card/interfaces.ts";
import { zoneOfHost } from "../../common/hosts.ts";
import { quote } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { fetched } from "../sample-evidence.ts";
import { serving } from "../samples.ts";

export const endpointElsewhere: Rule<"delivery"> = {
  id: "endpoint-elsewhere",
  needs: "delivery",
  severity: "hint",
  summary: "An endpoint is on another host or port than the card came from.",
  why: "That can be right, but it can also be the sign of a copied card, a preview deployment or a changed port. The live check tells which.",
  bad: {
    when: "The card comes from tides.example.com.",
    card: serving({ url: "https://preview.example.com/a2a" }),
    evidence: fetched(),
  },
  good: { when: "The card comes from its endpoint's host.", card: serving({}), evidence: fetched() },
  check({ card, found }, report) {
    const home = new URL(found.url);
    const machineOf = ({ hostname }: URL): string => (zoneOfHost(hostname) === "loopback" ? "loopback" : hostname);
    const reported = new Set<string>();
    for (const { url, address, bindingName } of card.allInterfaces) {
      if (
        !address ||
        reported.has(address.host) ||
        exposureOf(address, found) ||
        zoneOfHost(address.hostname) === "unspecified"
      )
        continue;
      // gRPC usually has a port of its own.
      const isOtherPort = address.port !== home.port && coreBindingOf(bindingName) !== "GRPC";
      const what = machineOf(address) !== machineOf(home) ? "host" : isOtherPort && "port";
      if (!what) continue;
      reported.add(address.host);
      report({
        at: url,
        message: `${url.label} sends callers to another ${what}, ${quote(address.host)}, while the card came from ${home.host}. Make sure that the agent answers there.`,
      });
    }
  },
};
