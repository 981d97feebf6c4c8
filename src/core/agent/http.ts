// Facts about a card's address and replies, which both the search for a card and the rules need.
import { splitAtCommas } from "../common/words.ts";
import type { Found } from "./evidence.ts";

export const WELL_KNOWN = "/.well-known/agent-card.json";
export const OLDER_WELL_KNOWN = "/.well-known/agent.json";

/** Where 0.3's HTTP+JSON binding has its extended card. Some platforms serve their only card there. */
export const REST_CARD_PATH = "/v1/card";

/** Where some hosting platforms serve the card, under the agent's endpoint. */
export const HOSTED_CARD_PATH = "/agentCard/v1.0";

/** The end of each path at which cards are found. What comes before it is the agent's prefix. */
export const CARD_PATH = /\/(\.well-known\/.+|v1\/card|agentCard\/v[\d.]+|[^/]+\.json)$/;

/** Whether the address seems to name a card itself, and not the agent. */
export const isCardAddress = ({ pathname, search }: URL): boolean =>
  search !== "" || /(\.json|\bcards?|agent_?card(\/v[\d.]+)?)$/i.test(pathname);

export const isSuccess = ({ status }: { status: number }): boolean => status >= 200 && status < 300;

/** A rate limit answers with one of these. nginx takes 503 by default. */
export const isBusy = ({ status }: { status?: number }): boolean => status === 429 || status === 503;

/** A busy server has said nothing about the request. */
export const isRefusal = (reply: { status: number }): boolean => !isSuccess(reply) && !isBusy(reply);

/** The members of a header that is a list, in lower case. */
export const membersOf = (header = ""): string[] => splitAtCommas(header.toLowerCase());

export const isAtOlderPath = ({ requested }: Found): boolean => new URL(requested).pathname.endsWith(OLDER_WELL_KNOWN);

/** The end of the card's path, if that is one that a platform or a framework has made up. */
export const platformPathOf = ({ requested }: Found): string | undefined =>
  /\/(v1\/card|agentCard\/v[\d.]+|\.well-known\/[^/]+\/agent-card\.json)$/.exec(new URL(requested).pathname)?.[0];
