import ipaddr from "ipaddr.js";

/** Who can reach a host. `reserved` covers link-local, multicast and every other special range. */
export type Zone = "public" | "private" | "loopback" | "unspecified" | "reserved";

const ZONES: Partial<Record<string, Zone>> = {
  unicast: "public",
  private: "private",
  uniqueLocal: "private",
  carrierGradeNat: "private",
  loopback: "loopback",
  unspecified: "unspecified",
};
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
/** Set aside for benchmarks, and handed out by VPNs. */
const BENCHMARKING = ipaddr.parseCIDR("198.18.0.0/15");
/** A NAT64 gateway connects to the IPv4 address in the last four bytes. */
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
/** Cloud metadata services that lie outside the link-local range. */
const METADATA_ADDRESSES = new Set(["100.100.100.200", "168.63.129.16", "fd00:ec2::254"]);

export const withoutBrackets = (hostname: string): string => hostname.replace(/^\[|\]$/g, "");

export function zoneOfAddress(address: string): Zone {
  const ip = ipaddr.process(address);
  if (ip.kind() === "ipv6" && ip.match(NAT64)) return zoneOfAddress(ip.toByteArray().slice(-4).join("."));
  if (ip.kind() === "ipv4" && ip.match(BENCHMARKING)) return "private";
  const zone = ZONES[ip.range()];
  if (!zone || METADATA_ADDRESSES.has(ip.toString())) return "reserved";
  // Outside 2000::/3 an IPv6 address can embed an IPv4 one, as ::127.0.0.1 does.
  return zone === "public" && ip.kind() === "ipv6" && !ip.match(GLOBAL_IPV6) ? "reserved" : zone;
}

/** What a URL's `hostname` shows by itself, with no look-up. */
export function zoneOfHost(hostname: string): Zone {
  if (/^\[|^[\d.]+$/.test(hostname) && ipaddr.isValid(withoutBrackets(hostname))) {
    return zoneOfAddress(withoutBrackets(hostname));
  }
  if (/(^|\.)localhost\.?$/.test(hostname)) return "loopback";
  return /^[^.]+$|\.(local|internal|lan|home\.arpa)\.?$/.test(hostname) ? "private" : "public";
}

const isThisMachine = ({ hostname }: URL): boolean => ["loopback", "unspecified"].includes(zoneOfHost(hostname));

/** Whether both have one origin. A server that listens on 127.0.0.1 may also call itself localhost. */
export const isSameServer = (a: URL, b: URL): boolean =>
  a.origin === b.origin || (isThisMachine(a) && isThisMachine(b) && a.port === b.port);
