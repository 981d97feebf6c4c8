// The card's own values, as they stand in a remedy's code. What the card does not say is left as a placeholder.
import type { Card } from "../card/card.ts";
import { coreBindingOf, type Interface } from "../card/interfaces.ts";
import { zoneOfHost } from "../common/hosts.ts";
import { parseWebUrl } from "../common/urls.ts";
import { visible } from "../common/words.ts";

const LONGEST_LITERAL = 300;
const MOST_INTERFACES = 6;

export const YOUR_DESCRIPTION = "YOUR_DESCRIPTION";
export const DESCRIPTION = `"${YOUR_DESCRIPTION}"`;
export const TAG = '"YOUR_TAG"';

/** A string literal that JS and Python both read as this text. */
export const literal = (text: string | undefined, placeholder: string): string =>
  visible(JSON.stringify(text && text.length <= LONGEST_LITERAL ? text : placeholder));

const addressOf = ({ interfaces }: Card): URL | undefined => parseWebUrl(interfaces[0]?.url.text ?? "");

/** The path of the card's first address, with no slash at its end. */
export const pathOf = (card: Card): string => addressOf(card)?.pathname.replace(/\/$/, "") ?? "";

/** The origin that served the card, if the card names another. Otherwise https, on a host that callers can reach. */
export function publicOriginOf(card: Card): { protocol: string; hostname: string; port: string } {
  const [named, served] = [addressOf(card), parseWebUrl(card.origin?.url ?? "")];
  if (served && served.origin !== named?.origin) return served;
  const isPublic = named && zoneOfHost(named.hostname) === "public";
  return { protocol: "https:", hostname: isPublic ? named.hostname : "YOUR_HOST", port: "" };
}

/** The card's own path at its public origin, as a literal. */
export function publicUrlOf(card: Card): string {
  const { protocol, hostname, port } = publicOriginOf(card);
  const { pathname = "", search = "" } = addressOf(card) ?? {};
  return literal(`${protocol}//${hostname}${port && `:${port}`}${pathname}${search}`, "YOUR_URL");
}

/** The fields of a skill that stands for the whole agent. `equals` joins each name to its value. */
export const skillFieldsOf = ({ root }: Card, equals: string): string => {
  const name = literal(root.field("name").text, "YOUR_SKILL");
  return Object.entries({ id: name, name, description: DESCRIPTION, tags: `[${TAG}]` })
    .map((field) => field.join(equals))
    .join(", ");
};

export interface HttpInterface {
  /** A literal. */
  url: string;
  binding: "JSONRPC" | "HTTP+JSON";
}

/** The interfaces that the SDKs can serve in 0.3 too, each once. */
export function httpInterfacesOf({ interfaces }: Card): HttpInterface[] {
  const entryOf = ({ url, bindingName }: Interface): [string, HttpInterface][] => {
    const binding = coreBindingOf(bindingName);
    return binding && binding !== "GRPC" ? [[binding + url.text, { url: literal(url.text, "YOUR_URL"), binding }]] : [];
  };
  return [...new Map(interfaces.slice(0, MOST_INTERFACES).flatMap(entryOf)).values()];
}
