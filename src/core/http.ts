// Facts about a card's address and replies, which both the search for a card and the rules need.
export const WELL_KNOWN = "/.well-known/agent-card.json";
export const OLDER_WELL_KNOWN = "/.well-known/agent.json";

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
