import { zoneOfHost } from "../common/hosts.ts";
import type { Severity } from "../common/severity.ts";
import { quote } from "../common/words.ts";
import type { Origin } from "./card.ts";

/** Why callers who can read the card could not reach this address, or not safely. The fault ends a sentence. */
export function exposureOf(
  address: URL,
  origin: Origin | undefined,
): { severity: Severity; fault: string } | undefined {
  const zone = zoneOfHost(address.hostname);
  // In a custom binding's address, such as stdio://tool, the host need not be one.
  const isNetworked = /^(http|ws|grpc)s?:$/.test(address.protocol);
  if (!isNetworked || origin?.zone === "loopback" || zone === "unspecified") return undefined;
  if (zone !== "public" && zone !== origin?.zone) {
    const where = zone === "loopback" ? "which is each caller's own machine" : "which only its own network can reach";
    const advice = origin
      ? `The card came from ${new URL(origin.url).host}; write the address that callers use.`
      : "Write the public address before you publish.";
    const plainness =
      zone !== "loopback" && address.protocol === "http:" ? " It also uses plain http, where A2A asks for https." : "";
    return {
      severity: origin?.zone === "public" ? "error" : "warning",
      fault: `names ${quote(address.host)}, ${where}.${plainness} ${advice}`,
    };
  }
  const cameOverTls = origin?.url.startsWith("https:");
  if (!/^(http|ws):$/.test(address.protocol) || (origin?.zone === "private" && !cameOverTls)) return undefined;
  const cause = cameOverTls
    ? " The card itself came over https, so a proxy is probably hiding TLS from the server."
    : "";
  return {
    severity: origin?.zone === "public" && cameOverTls ? "error" : "warning",
    fault: `uses plain ${address.protocol.slice(0, -1)}, so messages and credentials travel unencrypted.${cause} Write ${address.protocol.replace(":", "s://")}.`,
  };
}
