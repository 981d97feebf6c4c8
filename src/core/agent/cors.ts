// What the Fetch standard asks of a reply before a page on another site may read it.
import type { Refetch } from "./evidence.ts";
import { isSuccess, membersOf } from "./http.ts";

/** The site that Cardlens poses as. */
export const OTHER_ORIGIN = "https://client.example";

/** The header holds one value, so a list of origins admits none. */
export const allowsOtherOrigin = ({ headers }: Pick<Refetch, "headers">): boolean =>
  ["*", OTHER_ORIGIN].includes(headers["access-control-allow-origin"] ?? "");

/** Why a browser would not go on to send a GET with A2A-Version. The fault ends a sentence. */
export function faultOfPreflight(reply: Refetch): string | undefined {
  if (!isSuccess(reply)) return `is answered with ${reply.status}`;
  if (!allowsOtherOrigin(reply)) return "gets no `Access-Control-Allow-Origin` that admits the page";
  const allowed = membersOf(reply.headers["access-control-allow-headers"]);
  return allowed.includes("a2a-version") || allowed.includes("*") ? undefined : "does not allow that header";
}
