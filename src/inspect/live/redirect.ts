import { parseUrl, withoutLogin } from "../../core/common/urls.ts";
import type { Answer } from "../exchange.ts";

interface Redirect {
  to: string;
  /** A 301, 302 or 303 is not followed by a POST. */
  isFollowed: boolean;
}

/** Where the interface at `base` has moved, going by the answer to a request for `requested`. */
export function redirectOf(requested: URL, base: URL, { url, status, headers }: Answer<unknown>): Redirect | undefined {
  const location = status >= 300 && status < 400 ? headers.location : undefined;
  const end = parseUrl(location ?? url, new URL(url));
  if (!end || end.href.split("#")[0] === requested.href.split("#")[0]) return undefined;
  const operation =
    requested.pathname === base.pathname ? "" : requested.pathname.slice(base.pathname.replace(/\/+$/, "").length);
  if (operation) {
    const start = end.pathname.lastIndexOf(operation);
    if (start >= 0) end.pathname = end.pathname.slice(0, start);
  }
  return { to: withoutLogin(end).href, isFollowed: location === undefined };
}
