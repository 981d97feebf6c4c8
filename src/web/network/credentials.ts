// Which of the user's headers go with a request. This loads on first use, as reading an address takes a library.
import { InputError, parseAddress } from "../../inspect/address.ts";
import type { JobRequest } from "../../inspect/jobs.ts";

export interface Caller {
  /** The text in the address field. */
  address: string;
  /** Header lines, kept by origin so that a new address never inherits them. */
  headersByOrigin: Record<string, string>;
  /** The card came from a public host, so its addresses must not lead to a private one. */
  publicOnly: boolean;
}

function originOf(address: string): string | undefined {
  try {
    return parseAddress(address).origin;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The origin in the address field, and the header lines that the user gave for it. */
export function headersOf({ address, headersByOrigin }: Caller): { origin?: string; lines: string } {
  const origin = originOf(address);
  return { origin, lines: (origin && headersByOrigin[origin]) ?? "" };
}

export function fetchRequestOf(caller: Caller): { address: string; headers: string[] } {
  const lines = headersOf(caller).lines.split("\n");
  return { address: caller.address, headers: lines.filter((line) => line.trim()) };
}

/** What each call to the card's own addresses carries. */
export function callRequestOf(caller: Caller): JobRequest {
  return { ...(originOf(caller.address) && fetchRequestOf(caller)), publicOnly: caller.publicOnly };
}
