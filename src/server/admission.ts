// Keeps a public relay's work bounded: for each client, and in all.
import ipaddr from "ipaddr.js";

export interface AdmissionLimits {
  perMinute: number;
  inFlightPerClient: number;
  inFlight: number;
}

export const ADMISSION_LIMITS: AdmissionLimits = { perMinute: 30, inFlightPerClient: 4, inFlight: 64 };

export interface Refusal {
  status: 429 | 503;
  message: string;
  retryAfterSeconds: number;
}

interface ClientUsage {
  requests: number;
  inFlight: number;
}

const WINDOW_MS = 60_000;

export class Admission {
  /** Idle clients are dropped each minute, which bounds the map's size. */
  private clients = new Map<string, ClientUsage>();
  private windowEnd = 0;
  private inFlight = 0;

  constructor(
    private readonly limits: AdmissionLimits = ADMISSION_LIMITS,
    private readonly now: () => number = Date.now,
  ) {}

  /** A refusal, or the function to call when the work has ended. */
  enter(address: string): Refusal | (() => void) {
    const client = this.clientAt(address);
    if (client.requests >= this.limits.perMinute) {
      return refusal(429, "You have reached this relay's limit.", Math.ceil((this.windowEnd - this.now()) / 1000));
    }
    if (client.inFlight >= this.limits.inFlightPerClient)
      return refusal(429, "Your earlier checks are still running.", 5);
    if (this.inFlight >= this.limits.inFlight) return refusal(503, "The relay is busy.", 2);
    client.requests++;
    client.inFlight++;
    this.inFlight++;
    return () => {
      client.inFlight--;
      this.inFlight--;
    };
  }

  private clientAt(address: string): ClientUsage {
    if (this.now() >= this.windowEnd) {
      this.windowEnd = this.now() + WINDOW_MS;
      this.clients = new Map([...this.clients].filter(([, client]) => client.inFlight > 0));
      for (const client of this.clients.values()) client.requests = 0;
    }
    const key = networkOf(address);
    if (!this.clients.has(key)) this.clients.set(key, { requests: 0, inFlight: 0 });
    return this.clients.get(key)!;
  }
}

function refusal(status: Refusal["status"], reason: string, retryAfterSeconds: number): Refusal {
  return { status, message: `${reason} Try again in ${retryAfterSeconds} s.`, retryAfterSeconds };
}

/** One IPv6 customer holds a whole /64. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  return ipaddr.process(address).toByteArray().slice(0, 8).join(".");
}

/** Each trusted proxy appends its caller to X-Forwarded-For; the client can forge any entry before those. */
export function clientAddress(peer: string, forwardedFor: string | undefined, trustedProxies: number): string {
  const chain = [...(forwardedFor?.split(",") ?? []), peer];
  const entry = chain[Math.max(chain.length - 1 - trustedProxies, 0)]!.trim();
  // Some load balancers add the port.
  return entry.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
}
