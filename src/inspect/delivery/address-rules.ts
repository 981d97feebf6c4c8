// Whether clients find the card, and whether it leads back to where it came from.
import { exposureOf } from "../../core/card/exposure.ts";
import { coreBindingOf } from "../../core/card/interfaces.ts";
import { zoneOfHost } from "../../core/hosts.ts";
import { quote } from "../../core/words.ts";
import { isCardAddress, OLDER_WELL_KNOWN, WELL_KNOWN } from "../address.ts";
import type { Found } from "../discover.ts";
import type { DeliveryRule } from "./rule.ts";

const isAtOlderPath = ({ requested }: Found): boolean => new URL(requested).pathname.endsWith(OLDER_WELL_KNOWN);

export const olderCardPath: DeliveryRule = {
  id: "older-card-path",
  severity: "warning",
  section: "8.2",
  summary: "The card is at /.well-known/agent.json.",
  why: "The path changed with A2A 0.3, and no current official client tries the old one.",
  check({ found }, report) {
    if (!isAtOlderPath(found)) return;
    const wasNamed = isCardAddress(new URL(found.address));
    report({
      severity: wasNamed ? "hint" : "warning",
      message: `The card was ${wasNamed ? "fetched from" : "found only at"} \`${OLDER_WELL_KNOWN}\`, where current clients do not look. Serve it at \`${WELL_KNOWN}\`.`,
    });
  },
};

export const clientDiscovery: DeliveryRule = {
  id: "client-discovery",
  severity: "warning",
  section: "8.2",
  summary: "An official client that is given this base URL does not find this card.",
  why: "Each tries exactly one address. For /a/b, the JS clients ask under /a/ and the Python clients under /a/b/. With a slash at the end they agree.",
  check({ found }, report) {
    if (isAtOlderPath(found) || isCardAddress(new URL(found.address))) return;
    const base = found.requested.endsWith(WELL_KNOWN) && found.requested.slice(0, 1 - WELL_KNOWN.length);
    const advice = base
      ? `Give clients the base URL ${base}, with its final slash.`
      : `Serve the card at \`${WELL_KNOWN}\`.`;
    for (const { client, url, finds } of found.lookups ?? []) {
      if (finds !== "this card")
        report({ message: `Given this address, the ${client} client asks for ${url} and finds ${finds}. ${advice}` });
    }
  },
};

export const cardRedirect: DeliveryRule = {
  id: "card-redirect",
  severity: "warning",
  summary: "The card's address redirects.",
  why: "Credentials do not follow a redirect to another host, and one down to http lets anyone on the way swap the card. Any other redirect is a hint: Python's httpx follows none unless told to.",
  check({ found }, report) {
    const start = found.trail.findLastIndex(({ url }) => url === found.requested);
    const hops = [...found.trail.slice(start).map(({ url }) => url), found.url].map((url) => new URL(url));
    const [first, last] = [hops[0]!, hops.at(-1)!];
    if (hops.some((hop, index) => hop.protocol === "http:" && hops[index - 1]?.protocol === "https:")) {
      report({
        message:
          "The card's address redirects from https down to http, where anyone on the way can swap the card. Keep every hop on https.",
      });
    } else if (last.host !== first.host) {
      report({
        message: `The card's address redirects to another host, ${last.host}, which some clients refuse and credentials do not follow. Serve the card from ${first.host} itself.`,
      });
    } else if (last.href !== first.href) {
      report({
        severity: "hint",
        message: `The card's address redirects to ${last.origin}${last.pathname}, and Python's httpx follows no redirect unless told to. Serve the card directly.`,
      });
    }
  },
};

export const endpointElsewhere: DeliveryRule = {
  id: "endpoint-elsewhere",
  severity: "hint",
  summary: "An endpoint is on another host or port than the card came from.",
  why: "That can be right, but it is also how a copied card, a preview deployment or a changed port shows. The live check tells which.",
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

export const protectedCard: DeliveryRule = {
  id: "protected-card",
  severity: "hint",
  section: "8.2",
  summary: "The card itself is served only to callers who have signed in.",
  why: "That is allowed. But a client learns how to sign in from the card, so it must be given its credentials beforehand.",
  check({ found }, report) {
    if (!found.delivery?.isProtected) return;
    report({
      message:
        "Without your credentials this card is refused, so a client at its default settings cannot fetch it. Each needs to be set up with its own.",
    });
  },
};
