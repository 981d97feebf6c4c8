// What an inspection needs from the network. The server, the command and the page each supply one.
import type { Zone } from "../core/hosts.ts";

/** `local` adds private and loopback addresses to the public ones. */
export type Reach = "public" | "local";

export interface HttpRequest {
  url: URL;
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  reach: Reach;
  signal: AbortSignal;
}

export interface HttpReply {
  response: Pick<Response, "status" | "headers" | "body">;
  /** The zone of the address that was connected to. */
  zone: Zone;
  /** Where a browser ended up: it follows redirects by itself. */
  redirectedTo?: string;
}

export interface Transport {
  /** Rejects with a `NetworkError`, or with the signal's reason. */
  http(request: HttpRequest): Promise<HttpReply>;
  /** In a browser, CORS hides most headers and makes every custom one a preflight. */
  isBrowser?: true;
}

export type FailureCause =
  | "bad-address"
  | "refused-address"
  | "unknown-host"
  | "connection-refused"
  | "certificate"
  | "not-tls"
  | "connection-lost"
  | "blocked"
  | "timeout"
  | "too-large"
  | "too-many-redirects";

/** Its message is written for the user. */
export class NetworkError extends Error {
  constructor(
    override readonly cause: FailureCause,
    message: string,
  ) {
    super(message);
  }
}
