import { parseUrl } from "../hosts.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { parseVersion, type SpecVersion, traitsOf } from "../spec/versions.ts";

/** One way to call the agent, as either layout declares it. */
export class Interface {
  readonly tenant?: string;
  /** The binding as written, or 0.3's default. */
  readonly bindingName?: string;
  /** The address when it has a host. gRPC's host:port is read as https. */
  readonly address?: URL;

  constructor(
    /** The list entry, or `url` for a 0.3 card's main endpoint. */
    readonly place: Place,
    /** Whether it is an entry of `supportedInterfaces`. */
    readonly isListed: boolean,
  ) {
    const { binding } = this;
    this.tenant = place.field("tenant").text;
    this.bindingName = binding.text ?? (this.isMain && !binding.isSet ? "JSONRPC" : undefined);
    this.address = addressOf(this.url.text, this.bindingName);
  }

  /** Whether it is the top-level `url` of 0.3. */
  get isMain(): boolean {
    return typeof this.place.key === "string";
  }

  get url(): Place {
    return this.isMain ? this.place : this.place.field("url");
  }

  get binding(): Place {
    const { place } = this;
    if (this.isMain) return place.root.field("preferredTransport");
    // Drafts of 1.0 renamed the field before they moved the list.
    return place.field(!this.isListed && place.field("transport").exists ? "transport" : "protocolBinding");
  }

  get version(): Place {
    return (this.isListed ? this.place : this.place.root).field("protocolVersion");
  }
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

const entriesOf = (list: Place): Place[] => list.items().filter((entry) => isObject(entry.value));

/** The interfaces that one version's fields declare, in order of preference. */
export function interfacesOf(card: Place, version: SpecVersion): Interface[] {
  if (traitsOf(version).listsInterfaces)
    return entriesOf(card.field("supportedInterfaces")).map((entry) => new Interface(entry, true));
  const url = card.field("url");
  return [...(url.isSet ? [url] : []), ...entriesOf(card.field("additionalInterfaces"))].map(
    (entry) => new Interface(entry, false),
  );
}

/** Equal for two interfaces that differ at most in their protocol version. */
export const routeOf = (entry: Interface): string => `${untenantedRouteOf(entry)}\n${entry.tenant ?? ""}`;

/** The address and the binding, which is all that 0.3 knows of an interface. */
export function untenantedRouteOf({ url, address, bindingName }: Interface): string {
  return `${address?.href ?? JSON.stringify(url.value)}\n${coreBindingOf(bindingName) ?? bindingName}`;
}

export const isLegacyInterface = ({ version }: Interface): boolean => parseVersion(version.value)?.major === 0;

/** The versions that 0.3 and drafts of 1.0 state once for the whole card. */
export function cardLevelVersions(card: Place): string[] {
  const labels = [card.field("protocolVersion"), ...card.field("protocolVersions").items()];
  return [...new Set(labels.flatMap((label) => parseVersion(label.value)?.majorMinor ?? []))];
}
