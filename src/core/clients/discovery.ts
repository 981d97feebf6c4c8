// The ways in which SDKs turn a base URL into the address of the card.
import { WELL_KNOWN } from "../http.ts";

/** As a link is resolved, which drops a last segment that has no slash after it. */
export const resolvedAsLink = (base: string): string => new URL(`.${WELL_KNOWN}`, base).href;

export function appendedToPath(base: string): string {
  const { origin, pathname } = new URL(base);
  return origin + pathname.replace(/\/+$/, "") + WELL_KNOWN;
}
