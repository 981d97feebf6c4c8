// Reads the parts of a job's request, which may be any JSON from anyone.
import { HOST_AND_PORT } from "../core/card/interfaces.ts";
import { parseUrl, parseWebUrl } from "../core/hosts.ts";
import type { Place } from "../core/json/place.ts";
import { SPEC_VERSIONS } from "../core/spec/tables.ts";
import { credentialsOf, InputError, parseAddress, withoutLogin } from "./address.ts";
import type { Target } from "../core/live/targets.ts";
import type { Credentials } from "./session.ts";

function lacking(place: Place, what: string): InputError {
  return new InputError(`The request needs "${place.name}" as ${what}.`);
}

export function textAt(place: Place): string {
  if (typeof place.value !== "string") throw lacking(place, "a string");
  return place.value;
}

export function listAt(place: Place, most: number): Place[] {
  if ((place.isSet && !Array.isArray(place.value)) || place.items().length > most)
    throw lacking(place, `a list of at most ${most}`);
  return place.items();
}

const MOST_HEADERS = 20;

/** Headers belong to the origin of `address`; without one they go nowhere. */
export function credentialsAt(request: Place): Credentials | undefined {
  const address = request.at("address");
  return address.isSet
    ? credentialsOf(parseAddress(textAt(address)), listAt(request.at("headers"), MOST_HEADERS).map(textAt))
    : undefined;
}

export function webAddressAt(place: Place): string {
  if (!parseWebUrl(textAt(place))) throw lacking(place, "an http or https address");
  return textAt(place);
}

export function targetAt(place: Place): Target {
  const binding = (["JSONRPC", "HTTP+JSON", "GRPC"] as const).find((known) => known === place.at("binding").value);
  const version = SPEC_VERSIONS.find((known) => known === place.at("version").value);
  if (!binding || !version) throw lacking(place, "a target with a core binding and the version 1.0 or 0.3");
  const url = textAt(place.at("url"));
  const isBare = binding === "GRPC" && HOST_AND_PORT.test(url) && parseUrl(`https://${url}`);
  return {
    url: isBare ? url : withoutLogin(new URL(webAddressAt(place.at("url")))).href,
    binding,
    version,
    tenant: place.at("tenant").text,
  };
}
