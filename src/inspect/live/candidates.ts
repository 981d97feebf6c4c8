// Where and how an agent may really answer, when its card is wrong. Each mistake has a cost, and the cheapest come first.
import type { Call, CardAddresses, Observation, Target } from "../../core/agent/evidence.ts";
import { CARD_PATH } from "../../core/agent/http.ts";
import { versionOf } from "../../core/agent/live/targets.ts";
import type { CoreBinding } from "../../core/card/interfaces.ts";
import { operationPathOf } from "../../core/card/operation-path.ts";
import { parseUrl } from "../../core/common/urls.ts";
import { counterpartOf } from "../../core/spec/versions.ts";

type Guess<Value> = [value: Value, cost: number];

const COST = { version: 2, binding: 3, slash: 3, prefix: 3, operation: 1, origin: 2, proxy: 1, base: 4, usual: 4.5 };

/** Where the SDKs, their samples and the known frameworks mount an agent, under the prefix of its card. */
const USUAL_PATHS: Partial<Record<CoreBinding, string[]>> = {
  JSONRPC: ["", "/a2a", "/a2a/jsonrpc", "/jsonrpc", "/rpc", "/invoke"],
  "HTTP+JSON": ["", "/a2a", "/a2a/rest", "/rest", "/a2a/v1"],
};

export const HTTP_BINDINGS: CoreBinding[] = ["JSONRPC", "HTTP+JSON"];

/** All lie on the interface's own host, on the card's, or at the address that the user gave. */
export function candidatesFor({ target: failed, calls, otherAgent }: Observation, addresses: CardAddresses): Target[] {
  // A gRPC address has no path to get wrong, and its port is rarely the card's.
  if (!failed.url.includes("://")) return inOtherVersions(failed);
  const guesses = urlsFor(failed, calls.reachable, addresses)
    .filter(([url]) => otherAgent === undefined || new URL(url).host !== new URL(failed.url).host)
    .flatMap(([url, urlCost]) =>
      protocolsFor(failed).map(([target, cost]): Guess<Target> => [{ ...target, url }, urlCost + cost]),
    );
  const seen = new Set([requestOf(failed)]);
  return guesses
    .sort(([, a], [, b]) => a - b)
    .map(([target]) => target)
    .filter((target) => !seen.has(requestOf(target)) && seen.add(requestOf(target)));
}

/** Equal for two targets that lead to the same request. HTTP+JSON ignores a final slash. */
function requestOf(target: Target): string {
  const { href } = new URL(target.url);
  const url = target.binding === "HTTP+JSON" ? href.replace(/\/(?=\?|$)/, "") : href;
  return [url, target.binding, versionOf(target)].join(" ");
}

function inOtherVersions({ laterVersion, ...target }: Target): Target[] {
  return [...(laterVersion ? [target] : []), { ...target, version: counterpartOf(target.version) }];
}

function protocolsFor(failed: Target): Guess<Target>[] {
  const others = HTTP_BINDINGS.filter((binding) => binding !== failed.binding);
  return [failed.binding, ...others].flatMap((binding): Guess<Target>[] => {
    const cost = binding === failed.binding ? 0 : COST.binding;
    return [
      [{ ...failed, binding }, cost],
      ...inOtherVersions({ ...failed, binding }).map((target): Guess<Target> => [target, cost + COST.version]),
    ];
  });
}

function urlsFor(failed: Target, call: Call, { cardUrl, address }: CardAddresses): Guess<string>[] {
  const own = new URL(failed.url);
  const home = cardUrl ? new URL(cardUrl).origin : undefined;
  const origins: Guess<string>[] = [];
  if (!call.failure || own.origin === home) origins.push([own.origin, 0]);
  if (home) origins.push([home, COST.origin]);
  // A query may hold a key, so it stays with its origin.
  const urlAt = (origin: string, path: string): string => origin + path + (origin === own.origin ? own.search : "");

  const guesses = origins.flatMap(([origin, originCost]) =>
    pathsFor(failed).map(([path, cost]): Guess<string> => [urlAt(origin, path), originCost + cost]),
  );
  // A proxy may strip a prefix, or end TLS, unknown to the agent.
  const prefix = cardUrl && new URL(cardUrl).pathname.replace(CARD_PATH, "");
  if (home && prefix && !own.pathname.startsWith(`${prefix}/`))
    guesses.push([urlAt(home, prefix + own.pathname), COST.proxy]);
  if (own.protocol === "http:") guesses.push([`https://${own.host}${own.pathname}`, COST.origin]);
  const redirect = call.redirectHoldsSecret ? undefined : parseUrl(call.redirectedTo ?? "");
  if (redirect && [own.origin, home].includes(redirect.origin))
    guesses.unshift([urlAt(redirect.origin, redirect.pathname), 0]);
  if (address) {
    const { origin, pathname } = new URL(address);
    const paths = variantsOf(pathname.replace(CARD_PATH, ""), COST.base);
    guesses.push(...paths.map(([path, cost]): Guess<string> => [origin + path, cost]));
  }
  // A card from a file says nothing of the rest of its host, where other agents may live.
  const root = home ? home + prefix : call.failure ? undefined : own.origin + own.pathname.replace(/\/$/, "");
  const usual = root === undefined ? [] : (USUAL_PATHS[failed.binding] ?? []);
  return [...guesses, ...usual.map((path): Guess<string> => [root + path, COST.usual])];
}

function pathsFor({ url, binding }: Target): Guess<string>[] {
  const address = new URL(url);
  const operation = operationPathOf({ address, bindingName: binding });
  if (!operation) return variantsOf(address.pathname, 0);
  const bases = variantsOf(new URL(operation.base).pathname, COST.operation);
  return operation.mayWork ? [[address.pathname, 0], ...bases] : bases;
}

/** The path as it is, with or without `/v1`, and with or without a final slash. */
function variantsOf(path: string, cost: number): Guess<string>[] {
  const bare = path.replace(/\/$/, "");
  return [
    [bare && path, cost],
    [bare.endsWith("/v1") ? bare.slice(0, -"/v1".length) : `${bare}/v1`, cost + COST.prefix],
    [bare === path ? `${bare}/` : bare, cost + COST.slash],
  ];
}
