// The transport of the relay and the command. Every connection goes to an address that the guard has allowed,
// unless the user's own proxy makes it.
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector, type Dispatcher, EnvHttpProxyAgent, fetch } from "undici";
import { zoneOfHost } from "../core/common/hosts.ts";
import { type HttpReply, type HttpRequest, NetworkError, type Transport } from "../inspect/transport.ts";
import type { ClientCertificate } from "./client-certificate.ts";
import { connectionError, tlsError } from "./connection-errors.ts";
import { runGuard, type AllowedAddresses, createGuard, type Guard } from "./guard.ts";
import { type Proxies, proxyError, unusableProxy } from "./proxies.ts";

/** The user's proxies and client certificate. A public server uses neither. */
export interface LocalNetwork {
  proxies?: Proxies;
  certificate?: ClientCertificate;
}

export function guardedTransport(guard: Guard = createGuard(), { proxies, certificate }: LocalNetwork = {}): Transport {
  return {
    hasCertificate: certificate !== undefined,
    http: (request) =>
      sendHttp(guard, request, { proxies, certificate: request.presentsCertificate ? certificate : undefined }),
    async grpc(request) {
      const allowed = await runGuard(guard, request.url, request.reach, request.signal).catch((error: unknown) => {
        if (!proxies || !isUnknownHost(error)) throw error;
        throw new NetworkError("proxy", `DNS does not know ${request.url.hostname}, and gRPC calls use no proxy.`);
      });
      return (await import("./grpc.ts")).sendGrpc(
        request,
        allowed,
        request.presentsCertificate ? certificate : undefined,
      );
    },
  };
}

const isUnknownHost = (error: unknown): error is NetworkError =>
  error instanceof NetworkError && error.cause === "unknown-host";

async function sendHttp(
  guard: Guard,
  request: HttpRequest,
  { proxies, certificate }: LocalNetwork,
): Promise<HttpReply> {
  const { url, method, headers, body, reach, signal } = request;
  let unknownHost: NetworkError | undefined;
  const { addresses, zone } = await runGuard(guard, url, reach, signal).catch((error: unknown): AllowedAddresses => {
    if (!proxies || !isUnknownHost(error)) throw error;
    // Often only the proxy can resolve outside names. The guard has judged the name itself.
    unknownHost = error;
    return { addresses: [], zone: zoneOfHost(url.hostname) };
  });
  const allowed = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_hostname, _options, answer) => answer(null, allowed);
  const connectDirectly = buildConnector({ lookup, autoSelectFamily: true, ...certificate });
  // Only undici knows whether NO_PROXY lists the host.
  let isDirect = false;
  const connect: buildConnector.connector = (options, done) => {
    isDirect = true;
    if (unknownHost) done(unknownHost, null);
    else connectDirectly(options, done);
  };
  // A pool shared between requests could hand one caller a connection that was allowed only for another.
  const dispatcher =
    proxies && zone !== "loopback" ? proxyAgent(proxies, connect, certificate) : new Agent({ connect });
  signal.addEventListener("abort", () => void dispatcher.destroy(), { once: true });

  try {
    const options = { method, headers: { "user-agent": "cardlens", ...headers }, body, signal, dispatcher };
    const response = await fetch(url, { ...options, redirect: "manual" });
    return { response: response as unknown as Response, zone };
  } catch (error) {
    const cause = rootCauseOf(error as Error);
    if (cause instanceof NetworkError) throw cause;
    const detail = typeof cause.code === "string" ? cause.code : cause.message;
    // undici wraps the error when the proxy hangs up, so an unwrapped one means that the agent hung up.
    const isPastProxy = url.protocol === "https:" && detail === "UND_ERR_SOCKET" && cause === (error as Error).cause;
    if (!proxies || isDirect || isPastProxy || detail === "bad port") throw connectionError(detail, url);
    throw tlsError(detail, url) ?? proxyError(cause, url, proxies);
  }
}

const rootCauseOf = (error: Error): NodeJS.ErrnoException =>
  error.cause instanceof Error ? rootCauseOf(error.cause) : error;

function proxyAgent(proxies: Proxies, connect: buildConnector.connector, requestTls?: ClientCertificate): Dispatcher {
  try {
    // Many proxies tunnel only to port 443, so plain http is sent to them as it is.
    return new EnvHttpProxyAgent({ ...proxies, connect, requestTls, proxyTunnel: false });
  } catch {
    throw unusableProxy();
  }
}
