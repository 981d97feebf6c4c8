import { zoneOfHost } from "../../core/common/hosts.ts";
import { admit } from "../../inspect/reach.ts";
import { NetworkError, type Transport } from "../../inspect/transport.ts";

/** For static hosting. A page cannot resolve names, so it judges a host by its spelling alone. */
export const browserTransport: Transport = {
  isBrowser: true,
  async http({ url, method, headers, body, reach, signal }) {
    admit(url.hostname, zoneOfHost(url.hostname), reach);
    // A browser drops only Authorization when it follows a redirect to another origin.
    const hasCredentials = Object.keys(headers).some((name) => !/^(accept|content-type|a2a-version)$/.test(name));
    const redirect = hasCredentials || method === "POST" ? "error" : "follow";
    const options: RequestInit = { method, headers, body, signal, redirect, credentials: "omit", cache: "no-store" };
    const response = await fetch(url, options).catch(() => {
      throw new NetworkError(
        "blocked",
        `The browser could not read ${url.host}. Either it is down or it sends no CORS headers, and a page cannot tell which. This copy of Cardlens has no relay; \`cardlens serve\` has one.`,
      );
    });
    const redirectedTo = response.redirected ? response.url : undefined;
    return { response, zone: zoneOfHost(new URL(redirectedTo ?? url).hostname), redirectedTo };
  },
};
