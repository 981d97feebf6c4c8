// Which zones an inspection may contact.
import type { Zone } from "../core/common/hosts.ts";
import { NetworkError, type Reach } from "./transport.ts";

const ALLOWED: Record<Reach, Zone[]> = { public: ["public"], local: ["public", "private", "loopback"] };

const REFUSALS: Record<Exclude<Zone, "public">, string> = {
  loopback: "is a loopback address. A public Cardlens, and an address learnt from a public host, may not lead there",
  private: "is on a private network. A public Cardlens, and an address learnt from a public host, may not lead there",
  unspecified: "is where a server listens and not an address to call. Use localhost or the host's name",
  reserved: "is a link-local, multicast or reserved address, which Cardlens never contacts",
};

/** Returns the zone, or throws when it is out of reach. */
export function admit(hostname: string, zone: Zone, reach: Reach): Zone {
  if (zone === "public" || ALLOWED[reach].includes(zone)) return zone;
  throw new NetworkError("refused-address", `The request was refused: ${hostname} ${REFUSALS[zone]}.`);
}

/** An address learnt from a public host never leads to a private one. */
export const reachAfter = (reach: Reach, zone: Zone): Reach => (zone === "public" ? "public" : reach);
