// The forward proxies that an environment names.
import { parseUrl } from "../core/common/urls.ts";
import { NetworkError } from "../inspect/transport.ts";

/** In the form of undici's options. A proxy's address may hold a password, so no message quotes it. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

export function proxiesIn(env: NodeJS.ProcessEnv): Proxies | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] ?? env[name] ?? "").trim();
  const withScheme = (address: string): string =>
    address === "" || address.includes("://") ? address : `http://${address}`;
  const [httpProxy, httpsProxy] = [withScheme(read("HTTP_PROXY")), withScheme(read("HTTPS_PROXY"))];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: read("NO_PROXY") } : undefined;
}

export const unusableProxy = (): NetworkError =>
  new NetworkError(
    "proxy-settings",
    "HTTPS_PROXY or HTTP_PROXY cannot be used. Write it like http://proxy.example.com:3128, and percent-encode any password.",
  );

/** Puts a failure at the proxy into plain words. It says nothing about the agent. */
export function proxyError({ code = "", message }: NodeJS.ErrnoException, url: URL, proxies: Proxies): NetworkError {
  const address = (url.protocol === "https:" && proxies.httpsProxy) || proxies.httpProxy;
  const status = /^Proxy [\w ]+\((\d{3})\)/.exec(message)?.[1];
  const fault =
    status === "407"
      ? "wants a login, or refused the one given (407). Write it in the proxy's address, as in http://user:password@host:3128"
      : `${status ? `answered ${status} for` : "gave no connection to"} ${url.host}${/^E[A-Z_]+$/.test(code) ? ` (${code})` : ""}. To go there directly, list the host in NO_PROXY`;
  return new NetworkError(
    status === "407" ? "proxy-settings" : "proxy",
    `The proxy at ${parseUrl(address)?.host} ${fault}.`,
  );
}
