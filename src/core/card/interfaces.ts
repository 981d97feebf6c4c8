import { parseUrl } from "../hosts.ts";
import { isObject } from "../json/value.ts";
import type { Place } from "../json/place.ts";
import type { SpecVersion } from "../spec/tables.ts";
import { parseVersion } from "./layout.ts";

/** One way to call the agent, as either layout declares it. */
export interface Interface {
  /** The list entry, or `url` for a 0.3 card's main endpoint. */
  place: Place;
  layout: SpecVersion;
  url: Place;
  binding: Place;
  version: Place;
  tenant?: string;
  /** The binding as written, or 0.3's default. */
  bindingName?: string;
  /** The address when it has a host. gRPC's host:port is read as https. */
  address?: URL;
}

export type CoreBinding = "JSONRPC" | "HTTP+JSON" | "GRPC";

/** The core binding that a name means, however it is spelt. */
export function coreBindingOf(name: string | undefined): CoreBinding | undefined {
  if (name === "JSONRPC" || name === "HTTP+JSON" || name === "GRPC") return name;
  const letters = name?.toLowerCase().replace(/[^a-z]/g, "") ?? "";
  if (/^(https?)?jsonrpc(https?)?$/.test(letters)) return "JSONRPC";
  if (/^(httpjson|jsonhttp|rest|restjson|httprest|httpjsonrest)$/.test(letters)) return "HTTP+JSON";
  return letters === "grpc" ? "GRPC" : undefined;
}

export const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[^\s/:@?#]+):\d{1,5}$/i;

function addressOf(url: string | undefined, binding: string | undefined): URL | undefined {
  if (url === undefined) return undefined;
  const isBareGrpc = coreBindingOf(binding) === "GRPC" && HOST_AND_PORT.test(url);
  const address = parseUrl(isBareGrpc ? `https://${url}` : url);
  return address?.hostname && (isBareGrpc || url.includes("://")) ? address : undefined;
}

function declared(place: Place, layout: SpecVersion, url: Place, binding: Place, version: Place): Interface {
  const bindingName = binding.text ?? (place === url && !binding.isSet ? "JSONRPC" : undefined);
  const tenant = place.field("tenant").text;
  return { place, layout, url, binding, version, tenant, bindingName, address: addressOf(url.text, bindingName) };
}

const entriesOf = (list: Place): Place[] => list.items().filter((entry) => isObject(entry.value));

/** The interfaces that one version's fields declare, in order of preference. */
export function interfacesOf(card: Place, layout: SpecVersion): Interface[] {
  if (layout === "1.0") {
    return entriesOf(card.field("supportedInterfaces")).map((entry) =>
      declared(entry, layout, entry.field("url"), entry.field("protocolBinding"), entry.field("protocolVersion")),
    );
  }
  const url = card.field("url");
  const version = card.field("protocolVersion");
  const additional = entriesOf(card.field("additionalInterfaces")).map((entry) => {
    // Drafts of 1.0 renamed the field before they moved the list.
    const binding = entry.field(entry.field("transport").exists ? "transport" : "protocolBinding");
    return declared(entry, layout, entry.field("url"), binding, version);
  });
  return url.isSet
    ? [declared(url, layout, url, card.field("preferredTransport"), version), ...additional]
    : additional;
}

/** Equal for two interfaces that differ at most in their protocol version. */
export function routeOf({ url, address, bindingName, tenant }: Interface): string {
  return `${address?.href ?? JSON.stringify(url.value)}\n${coreBindingOf(bindingName) ?? bindingName}\n${tenant ?? ""}`;
}

/** The versions that 0.3 and drafts of 1.0 state once for the whole card. */
export function cardLevelVersions(card: Place): string[] {
  const labels = [card.field("protocolVersion"), ...card.field("protocolVersions").items()];
  return [...new Set(labels.flatMap((label) => parseVersion(label.value)?.majorMinor ?? []))];
}
