import { coreBindingOf, HOST_AND_PORT, type Interface } from "../../../card/interfaces.ts";
import { parseWebUrl, zoneOfHost } from "../../../hosts.ts";
import { type Fix, replaceWith } from "../../../repair/fixes.ts";
import { quote } from "../../../words.ts";
import type { CardRule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointAddress: CardRule = {
  id: "endpoint-address",
  severity: "error",
  summary: "An endpoint is not an address that a client can call.",
  why: "Clients use the address exactly as written. They do not resolve it against the card's own, add a scheme or fill in a template. 0.0.0.0 is where a server listens, not where it is found; that one is a warning unless the card came from a public host.",
  bad: serving({ url: "/a2a" }),
  good: serving({ url: "https://tides.example.com/a2a" }),
  check(card, report) {
    for (const entry of card.allInterfaces) {
      const { url, address } = entry;
      // In 1.0 the empty-value rule reports an empty address.
      if (typeof url.value !== "string" || (url.value === "" && entry.layout === "1.0")) continue;
      const fault = addressFault(entry);
      if (fault) {
        report({ at: url, message: `${url.label} is ${quote(url.value)}, ${fault}`, fix: fixOf(entry, url.value) });
      } else if (address && zoneOfHost(address.hostname) === "unspecified") {
        report({
          at: url,
          severity: card.origin?.zone === "public" ? "error" : "warning",
          message: `${url.label} names ${address.hostname}, which is where a server listens and leads no client to it. Write the host name that callers use.`,
        });
      }
    }
  },
};

export const TEMPLATE = /\{[^{}]*\}|<[^<>]*>|\$[A-Z_]{2}|%[A-Z_]{3,}%/;

/** Why no client could call this address, as the end of a sentence. */
export function addressFault({ url, address, bindingName }: Interface): string | undefined {
  const text = url.text ?? "";
  const binding = coreBindingOf(bindingName);
  const advice = `Write the full address${binding === "GRPC" ? " or host:port" : ", starting with https://"}.`;
  if (text.trim() === "") return `so clients have nowhere to call. ${advice}`;
  if (TEMPLATE.test(text)) return `a template that nobody filled in. ${advice}`;
  if (/\s/.test(text)) return "which has white space in it. Remove that, or write a space as %20.";
  if (/^\.{0,2}\//.test(text)) return `a relative address, which clients do not resolve. ${advice}`;
  if (binding === "GRPC")
    return address || /^(dns|unix|xds):/.test(text) ? undefined : `which gRPC cannot dial. ${advice}`;
  // A custom binding decides for itself what its addresses look like.
  if (binding ? address && /^https?:\/\/[^/]/i.test(text) : address || /^[a-z][\w+.-]*:./i.test(text)) return undefined;
  if (address && !/^https?:$/.test(address.protocol)) return `but ${binding} is called over https. ${advice}`;
  return `${lacksScheme(text) ? "which has no scheme" : "which is not a URL"}, so clients cannot call it. ${advice}`;
}

const lacksScheme = (text: string): boolean => HOST_AND_PORT.test(text) || /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text);

function fixOf(entry: Interface, text: string): Fix | undefined {
  if (parseWebUrl(text.trim()) && !/\s/.test(text.trim()) && text !== text.trim())
    return replaceWith(entry.url, text.trim());
  // Only the author knows whether the host has TLS.
  return lacksScheme(text) ? replaceWith(entry.url, `https://${text}`, true) : undefined;
}
