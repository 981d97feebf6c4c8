// The shape of each job's request, which may be any JSON from anyone.
import * as v from "valibot";
import { MAX_AUTH_ENDPOINTS } from "../core/agent/live/auth-endpoints.ts";
import { fitsHeader, MAX_EXTENSIONS, MAX_TARGETS } from "../core/agent/live/targets.ts";
import { HOST_AND_PORT } from "../core/card/interfaces.ts";
import { parseUrl, parseWebUrl, withoutLogin } from "../core/common/urls.ts";
import { MAX_MESSAGE_SECONDS } from "../core/common/limits.ts";
import { isObject, type Json } from "../core/json/value.ts";
import { secretsOfAddress } from "../core/secrets/address.ts";
import { SPEC_VERSIONS } from "../core/spec/versions.ts";
import { credentialsForOrigin, InputError, parseAddress, parseOrigin } from "./address.ts";
import { MAX_KEY_SETS } from "./key-sets.ts";
import type { OriginCredentials } from "./session.ts";

const MAX_HEADERS = 20;
const MAX_ORIGINS = 20;
const AUTH_ENDPOINT_KINDS = ["token", "openIdConfiguration"] as const;
const BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC"] as const;

/** What a refusal says of each field, whether it is missing or wrong. */
const EXPECTED: Record<string, string> = {
  address: "a string",
  headers: `a list of at most ${MAX_HEADERS} strings`,
  query: "an object of strings",
  allowOrigins: `a list of at most ${MAX_ORIGINS} strings`,
  keyNames: `a list of at most ${MAX_HEADERS} strings`,
  tokenUrl: "an http or https address",
  scopes: "a list of strings",
  client: "an object with an id and a secret",
  id: "a string that is not empty",
  secret: "a string that is not empty",
  addresses: `a list of at most ${MAX_KEY_SETS} http or https addresses`,
  targets: `a list of at most ${MAX_TARGETS} objects with a url, a binding and a version`,
  endpoints: `a list of at most ${MAX_AUTH_ENDPOINTS} objects with a url and a kind`,
  kind: `one of ${AUTH_ENDPOINT_KINDS.join(", ")}`,
  target: "an object with a url, a binding and a version",
  url: "an http or https address, or host:port for gRPC",
  binding: `one of ${BINDINGS.join(", ")}`,
  version: `one of ${SPEC_VERSIONS.join(", ")}`,
  search: "an object",
  text: "a string",
  replyTo: "an object with a taskId",
  taskId: "a string",
  contextId: "a string",
  timeout: `a number of seconds above 0, up to ${MAX_MESSAGE_SECONDS}`,
};

const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.nullish(v.pipe(v.array(item), v.maxLength(most)), []);

const isWebAddress = (text: string): boolean => parseWebUrl(text) !== undefined;
const isBareGrpc = ({ binding, url }: { binding: string; url: string }): boolean =>
  binding === "GRPC" && HOST_AND_PORT.test(url) && parseUrl(`https://${url}`) !== undefined;

const filled = v.pipe(v.string(), v.nonEmpty());
/** Checked whole, so that a refusal names this field and not one of the user's keys. */
const textsByName = v.custom<Record<string, string>>(
  (given) => isObject(given as Json) && Object.values(given as object).every((value) => typeof value === "string"),
);
const flag = v.fallback(v.boolean(), false);

const target = v.pipe(
  v.object({
    binding: v.picklist(BINDINGS),
    version: v.picklist(SPEC_VERSIONS),
    url: v.string(),
    tenant: v.fallback(v.optional(v.pipe(v.string(), v.nonEmpty())), undefined),
    laterVersion: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\d{1,3}\.\d{1,3}$/))), undefined),
    extensions: v.fallback(
      v.optional(v.pipe(v.array(v.pipe(v.string(), v.check(fitsHeader))), v.maxLength(MAX_EXTENSIONS))),
      undefined,
    ),
  }),
  v.forward(
    v.check((given) => isBareGrpc(given) || isWebAddress(given.url)),
    ["url"],
  ),
  v.transform((given) => (isBareGrpc(given) ? given : { ...given, url: withoutLogin(new URL(given.url)).href })),
);

const optionalAddress = v.fallback(v.optional(v.pipe(v.string(), v.check(isWebAddress))), undefined);
const cardAddresses = v.object({
  cardUrl: optionalAddress,
  address: optionalAddress,
  name: v.fallback(v.optional(v.string()), undefined),
});

const authEndpoint = v.object({
  url: v.pipe(v.string(), v.check(isWebAddress)),
  kind: v.picklist(AUTH_ENDPOINT_KINDS),
});

export const REQUESTS = {
  common: v.object({ address: v.nullish(v.string()), publicOnly: flag }),
  credentials: v.object({
    headers: listOf(v.string(), MAX_HEADERS),
    query: v.nullish(textsByName, {}),
    allowOrigins: listOf(v.string(), MAX_ORIGINS),
    keyNames: listOf(v.string(), MAX_HEADERS),
  }),
  token: v.object({
    tokenUrl: v.pipe(v.string(), v.check(isWebAddress)),
    scopes: v.nullish(v.array(v.string()), []),
    client: v.object({ id: filled, secret: filled }),
  }),
  fetch: v.object({ address: v.string(), looksForAgent: flag }),
  live: v.object({ targets: listOf(target, MAX_TARGETS), search: v.optional(cardAddresses) }),
  authEndpoints: v.object({ endpoints: listOf(authEndpoint, MAX_AUTH_ENDPOINTS) }),
  keys: v.object({ addresses: listOf(v.pipe(v.string(), v.check(isWebAddress)), MAX_KEY_SETS) }),
  send: v.object({
    target,
    text: v.string(),
    isStream: flag,
    replyTo: v.optional(v.object({ taskId: v.string(), contextId: v.optional(v.string()) })),
    timeout: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_MESSAGE_SECONDS))),
    showsProgress: flag,
    readsBack: flag,
  }),
};

/** A refusal names the field and never repeats its value, which may be a secret. */
export function readRequest<Request>(schema: v.GenericSchema<unknown, Request>, request: Json): Request {
  const result = v.safeParse(schema, isObject(request) ? request : {}, { abortEarly: true });
  if (result.success) return result.output;
  const keys = result.issues[0].path!.map(({ key }) => key as string | number);
  const field = keys.slice(0, keys.findLastIndex((key) => typeof key === "string") + 1);
  throw new InputError(`The request needs "${field.join(".")}" as ${EXPECTED[field.at(-1)!]}.`);
}

/** Credentials belong to the origin of `address`; without one they go nowhere. */
export function sessionOptionsIn(request: Json): {
  publicOnly: boolean;
  credentials?: OriginCredentials;
  addressSecrets?: string[];
} {
  const { address, publicOnly } = readRequest(REQUESTS.common, request);
  if (address == null) return { publicOnly };
  const { headers, query, allowOrigins, keyNames } = readRequest(REQUESTS.credentials, request);
  const credentials = {
    ...credentialsForOrigin(parseAddress(address), headers),
    query,
    keyNames,
    allowOrigins: allowOrigins.map(parseOrigin),
  };
  return { publicOnly, credentials, addressSecrets: secretsOfAddress(address) };
}
