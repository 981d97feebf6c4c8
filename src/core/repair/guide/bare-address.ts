// An address with no scheme is either gRPC's host:port or a web address cut short. Which, decides what is suggested.
import { lacksScheme } from "../../card/address-fault.ts";
import type { Card } from "../../card/card.ts";
import { HOST_AND_PORT } from "../../card/interfaces.ts";
import { zoneOfHost } from "../../common/hosts.ts";
import { parseUrl } from "../../common/urls.ts";
import { changesOf, type Fix, replaceWith } from "../../fixes/fix.ts";
import { namesGrpc } from "../../fixes/guesses/endpoint.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import type { RuleProblem } from "../../rules/rule.ts";

/** The fix as it suits such an address, or nothing while the binding is yet to be settled. `typed` has the pointers that the user filled in. */
export function suitedToAddress(
  { rule, at }: RuleProblem,
  fix: Fix,
  read: () => Card,
  typed: ReadonlySet<string>,
): Fix | undefined {
  const isAboutAddress = rule.id === "endpoint-address";
  const isAboutBinding = changesOf(fix).length === 1 && /^(protocolBinding|transport)$/.test(at?.name ?? "");
  if (!at || !(isAboutAddress || (isAboutBinding && isVacant(at)))) return fix;
  const entry = read().allInterfaces.find(({ url, binding }) => [url.pointer, binding.pointer].includes(at.pointer));
  if (!entry?.url.hasText() || !lacksScheme(entry.url.value)) return fix;

  const { url, binding, isMain } = entry;
  const zone = zoneOfHost(parseUrl(`http://${url.text}`)?.hostname ?? "");
  // A server on the author's own machine or network is commonly named by host:port, and seldom has TLS.
  const isLocal = zone === "loopback" || zone === "private";
  // The question's help keeps host:port for gRPC.
  const isAsAsked = typed.has(url.pointer) && HOST_AND_PORT.test(url.text!) && !isLocal && !isMain && isVacant(binding);
  const toGrpc = (namesGrpc(url.text!) || isAsAsked) && !typed.has(binding.pointer);
  if (isAboutAddress && !entry.bindingName) return undefined;
  if (toGrpc) return replaceWith(at.root.atPath(binding.path), "GRPC", true);
  return isAboutAddress && isLocal ? { ...fix, ...replaceWith(at, `http://${url.text}`, true) } : fix;
}
