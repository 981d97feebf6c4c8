// The one place that decides which addresses may be connected to.
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { withoutBrackets, type Zone, zoneOfAddress, zoneOfHost } from "../core/common/hosts.ts";
import { admit } from "../inspect/reach.ts";
import { NetworkError, type Reach } from "../inspect/transport.ts";

export interface AllowedAddresses {
  /** Connect to these and no others: a second look-up could give a different answer. */
  addresses: string[];
  zone: Zone;
}

export type Guard = (hostname: string, reach: Reach) => Promise<AllowedAddresses>;
export type Resolver = (hostname: string) => Promise<string[]>;

const resolveBySystem: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

export function createGuard(resolve: Resolver = resolveBySystem): Guard {
  return async (hostname, reach) => {
    // Judging the name first keeps a public relay from telling strangers which internal names exist.
    admit(hostname, zoneOfHost(hostname), reach);
    const literal = withoutBrackets(hostname);
    const addresses = isIP(literal) ? [literal] : await resolve(hostname).catch(() => []);
    if (addresses.length === 0) {
      throw new NetworkError(
        "unknown-host",
        `The host ${hostname} is unknown: DNS gave no address. Check the spelling.`,
      );
    }
    const zones = addresses.map((address) => admit(hostname, zoneOfAddress(address), reach));
    // Any of the addresses may be the one that answers, so a public one among them makes the host public.
    return { addresses, zone: zones.includes("public") ? "public" : zones[0]! };
  };
}

/** Runs the guard, and stops waiting when `signal` aborts. The DNS look-up itself cannot be cancelled. */
export function runGuard(guard: Guard, url: URL, reach: Reach, signal: AbortSignal): Promise<AllowedAddresses> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    guard(url.hostname, reach).then(resolve, reject);
  });
}
