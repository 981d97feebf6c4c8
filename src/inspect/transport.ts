// What an inspection needs from the network. The server, the command and the page each supply one.
import type { FailureCause } from "../core/agent/evidence.ts";
import type { Zone } from "../core/common/hosts.ts";
import type { Json, JsonObject } from "../core/json/value.ts";
import type { SpecVersion } from "../core/spec/versions.ts";

/** `local` adds private and loopback addresses to the public ones. */
export type Reach = "public" | "local";

export interface HttpRequest {
  url: URL;
  method: "GET" | "POST" | "OPTIONS";
  headers: Record<string, string>;
  body?: string;
  reach: Reach;
  /** Whether the user's client certificate may be shown to this address. */
  presentsCertificate?: boolean;
  signal: AbortSignal;
}

export interface HttpReply {
  response: Pick<Response, "status" | "headers" | "body">;
  /** The zone of the address that was connected to. */
  zone: Zone;
  /** Where a browser ended up: it follows redirects by itself. */
  redirectedTo?: string;
}

export interface GrpcRequest extends Pick<HttpRequest, "url" | "reach" | "presentsCertificate" | "signal"> {
  version: SpecVersion;
  method: string;
  message: JsonObject;
  metadata: Record<string, string>;
  /** How many results to wait for before the call is closed. */
  events: number;
  /** Hears each result as it arrives. It returns true to close the call. */
  listen?: (result: Json, isEvent: boolean) => boolean;
  maxBytes: number;
}

export interface GrpcReply {
  /** The code's name, such as NOT_FOUND. */
  status: string;
  message: string;
  /** The bytes of the rich status, as text. */
  details: string;
  results: Json[];
}

export interface Transport {
  /** Rejects with a `NetworkError`, or with the signal's reason. */
  http: (request: HttpRequest) => Promise<HttpReply>;
  grpc?: (request: GrpcRequest) => Promise<GrpcReply>;
  /** Whether it holds a client certificate. */
  hasCertificate?: boolean;
  /** In a browser, CORS hides most headers and makes every custom one a preflight. */
  isBrowser?: true;
}

/** Its message is written for the user. */
export class NetworkError extends Error {
  constructor(
    override readonly cause: FailureCause,
    message: string,
  ) {
    super(message);
  }
}
