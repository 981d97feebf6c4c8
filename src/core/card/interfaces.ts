import { parseUrl } from "../common/urls.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { CURRENT, LEGACY, parseVersion, type SpecVersion, traitsOf } from "../spec/versions.ts";

/** One way to call the agent, as either layout declares it. */
export class Interface {
  readonly tenant?: string;
  /** The binding as written, or 0.3's default. */
  readonly bindingName?: string;
  /** The address when it has a host. gRPC's host:port is read as https. */
  readonly address?: URL;
  /** Its label as major.minor. */
  readonly statedVersion?: string;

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
    // A draft of 1.0 may label an additional interface too.
    const label = parseVersion(place.field("protocolVersion").value) ?? parseVersion(this.version.value);
    // "0.2.9" comes from 0.3's own sample; there never was such a release.
    this.statedVersion = label?.majorMinor === "0.2" && label.patch >= 9 && !isListed ? LEGACY : label?.majorMinor;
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

  /** The field that labels it with a protocol version. */
  get version(): Place {
    return (this.isListed ? this.place : this.place.root).field("protocolVersion");
  }

  /** The version in which to call it. Every 0.x is called as 0.3 is, and with no label the layout decides. */
  get spokenVersion(): string {
    const { root } = this.place;
    // A card in the older layout is often labelled with its agent's own version.
    if (!this.isListed) return this.statedVersion?.startsWith("1.") ? this.statedVersion : LEGACY;
    // A hybrid's label describes its 0.3 half only.
    const version = this.statedVersion ?? (root.field("url").isSet ? undefined : cardLevelVersions(root)[0]) ?? CURRENT;
    return version.startsWith("0.") ? LEGACY : version;
  }

  get isLegacy(): boolean {
    return this.spokenVersion === LEGACY;
  }

  get key(): string {
    return this.keyWithout();
  }

  /** Equal for interfaces that differ at most in these parts. */
  keyWithout(...ignored: (keyof InterfaceParts)[]): string {
    const { url, bindingName: binding, spokenVersion: version, tenant } = this;
    const parts: InterfaceParts = { url: url.text ?? JSON.stringify(url.value), binding, version, tenant };
    for (const part of ignored) parts[part] = undefined;
    return interfaceKey(parts, parts.url && parts.binding ? this.address : undefined);
  }
}

/** All that a caller of an interface relies on. */
export interface InterfaceParts {
  url?: string;
  binding?: string;
  version?: string;
  tenant?: string;
}

/** Equal for interfaces that take the same calls, however their addresses and bindings are spelt. */
export function interfaceKey(
  { url, binding, version, tenant }: InterfaceParts,
  parsed = addressOf(url, binding),
): string {
  const core = coreBindingOf(binding);
  const address = parsed?.href.replace(/#.*/, "") ?? url;
  // Only JSON-RPC posts to the address itself. The other core bindings append to it.
  const base = core === "HTTP+JSON" || core === "GRPC" ? address?.replace(/\/$/, "") : address;
  return [base, core ?? binding, version, tenant].join("\n");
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

/** The list is read once for each interface that has no label, so only its start is read. */
const MOST_LABELS = 10;

/** The versions that 0.3 and drafts of 1.0 state once for the whole card. */
export function cardLevelVersions(card: Place): string[] {
  const labels = [card.field("protocolVersion"), ...card.field("protocolVersions").items(MOST_LABELS)];
  const versions = labels.map((label) => parseVersion(label.value)?.majorMinor);
  return versions.filter(
    (version, index): version is string => version !== undefined && versions.indexOf(version) === index,
  );
}

/** The address and the binding are all that 0.3 knows of an interface. */
export const legacyKeyOf = (entry: Interface): string => entry.keyWithout("version", "tenant");
