// What the programs for Node have in common.
import type { TokenEndpoint } from "../../../core/security/credential-fields.ts";
import type { ClientCall } from "../client-call.ts";
import { type FirstCall, type Parameter, readsEnvironment } from "../first-call.ts";
import { jsString } from "../literals.ts";

function argumentsOf({ name, text, variable }: Parameter): string {
  const pieces = [...(text || !variable ? [jsString(text)] : []), ...(variable ? [`env("${variable}")`] : [])];
  return `${jsString(name)}, ${pieces.join(" + ")}`;
}

function tokenLines({ tokenUrl, scopes }: TokenEndpoint): string[] {
  const scope = scopes.length > 0 ? `, scope: ${jsString(scopes.join(" "))}` : "";
  return [
    'const encoded = (name) => encodeURIComponent(env(name)).replaceAll("%20", "+");',
    `const grant = await fetch(${jsString(tokenUrl)}, {`,
    '  method: "POST",',
    '  headers: { authorization: "Basic " + btoa(encoded("A2A_CLIENT_ID") + ":" + encoded("A2A_CLIENT_SECRET")) },',
    `  body: new URLSearchParams({ grant_type: "client_credentials"${scope} }),`,
    "});",
    'assert(grant.ok, "The token request got HTTP " + grant.status);',
    "const { access_token } = await grant.json();",
    'assert(access_token, "The token reply has no access_token");',
    "",
  ];
}

/** The SDK leaves credentials to its caller's `fetch`. */
function fetchLines({ headers, query, usesBasic, tokenEndpoint }: FirstCall): string[] {
  const basic = 'Buffer.from(env("A2A_USERNAME") + ":" + env("A2A_PASSWORD")).toString("base64")';
  const additions = [
    ...query.map((each) => `url.searchParams.append(${argumentsOf(each)});`),
    ...headers.map((each) => `headers.set(${argumentsOf(each)});`),
    ...(usesBasic ? [`headers.set("authorization", "Basic " + ${basic});`] : []),
    ...(tokenEndpoint ? ['headers.set("authorization", "Bearer " + access_token);'] : []),
  ];
  if (additions.length === 0) return [];
  return [
    "function fetchImpl(address, init) {",
    "  const [url, headers] = [new URL(address), new Headers(init?.headers)];",
    ...additions.map((line) => `  ${line}`),
    "  return fetch(url, { ...init, headers });",
    "}",
    "",
  ];
}

/** The comments, the imports and the sign-in. */
export function headOf(call: FirstCall, packages: string, imports: string[]): string[] {
  const signsIn = readsEnvironment(call);
  return [
    `// Save this as call.mjs, and run: npm install ${packages} && node call.mjs`,
    ...call.notes.map((note) => `// ${note}`),
    ...(signsIn ? ['import assert from "node:assert";'] : []),
    ...imports,
    "",
    ...(signsIn ? ['const env = (name) => process.env[name] ?? assert.fail("Set " + name);', ""] : []),
    ...(call.tokenEndpoint ? tokenLines(call.tokenEndpoint) : []),
    ...fetchLines(call),
  ];
}

export const transportOf = ({ target }: FirstCall): string =>
  target.binding === "JSONRPC" ? "JsonRpcTransportFactory" : "RestTransportFactory";

/** The argument of a transport or a card resolver. */
export function optionsOf(call: FirstCall, ...others: string[]): string {
  const options = [...(fetchLines(call).length > 0 ? ["fetchImpl"] : []), ...others];
  return options.length > 0 ? `{ ${options.join(", ")} }` : "";
}

export const legacyImportOf = (call: ClientCall): string =>
  `import { ClientFactory, ${call.address ? "DefaultAgentCardResolver, " : ""}${transportOf(call)} } from "@a2a-js/sdk/client";`;

/** Defines `card` and `clientFactory` with the SDK for 0.3. */
export function legacyClientLines(call: ClientCall): string[] {
  const { address, target } = call;
  const card = address
    ? `await new DefaultAgentCardResolver(${optionsOf(call)}).resolve(${jsString(address)})`
    : `{ url: ${jsString(target.url)}, preferredTransport: "${target.binding}", capabilities: {} }`;
  return [
    `const card = ${card};`,
    `const clientFactory = new ClientFactory({ transports: [new ${transportOf(call)}(${optionsOf(call)})] });`,
  ];
}
