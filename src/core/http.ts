// Facts about a card's address and replies, which both the search for a card and the rules need.
export const WELL_KNOWN = "/.well-known/agent-card.json";
export const OLDER_WELL_KNOWN = "/.well-known/agent.json";

/** Where 0.3's HTTP+JSON binding has its extended card. Some platforms serve their only card there. */
export const REST_CARD_PATH = "/v1/card";

export function withoutLogin(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

/** Whether the address seems to name a card itself, and not the agent. */
export const isCardAddress = ({ pathname, search }: URL): boolean =>
  search !== "" || /(\.json|\bcards?|agent_?card)$/i.test(pathname);

export const isSuccess = ({ status }: { status: number }): boolean => status >= 200 && status < 300;

/** A rate limit or a server fault says nothing about the request. */
export const isRefusal = (reply: { status: number }): boolean =>
  !isSuccess(reply) && reply.status !== 429 && reply.status < 500;

/** The members of a header that is a list, in lower case. A comma inside quotes separates nothing. */
export const membersOf = (header = ""): string[] =>
  (header.toLowerCase().match(/(?:"[^"]*"|[^,])+/g) ?? []).map((member) => member.trim());
