// A first call with the JS SDK, as a module for Node.
import { versionOf } from "../../core/agent/live/targets.ts";
import type { TokenEndpoint } from "../../core/security/credential-fields.ts";
import { LEGACY } from "../../core/spec/versions.ts";
import type { FirstCall, Parameter } from "./first-call.ts";
import { jsString } from "./literals.ts";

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
    "  const [url, headers] = [new URL(address), new Headers(init.headers)];",
    ...additions.map((line) => `  ${line}`),
    "  return fetch(url, { ...init, headers });",
    "}",
    "",
  ];
}

export function jsSnippet(call: FirstCall): string[] {
  const { target, message, isStream, headers, query, usesBasic, tokenEndpoint, notes } = call;
  const transport = target.binding === "JSONRPC" ? "JsonRpcTransportFactory" : "RestTransportFactory";
  const readsEnvironment = usesBasic || tokenEndpoint || [...headers, ...query].some(({ variable }) => variable);
  const ownFetch = fetchLines(call);
  const options = [
    ownFetch.length > 0 && "fetchImpl",
    target.version === LEGACY && "legacyCompat: { enabled: true }",
  ].filter(Boolean);
  return [
    "// Save this as call.mjs, and run: npm install @a2a-js/sdk@1 && node call.mjs",
    ...notes.map((note) => `// ${note}`),
    ...(readsEnvironment ? ['import assert from "node:assert";'] : []),
    'import { AgentCard, SendMessageRequest, StreamResponse } from "@a2a-js/sdk";',
    `import { ClientFactory, ${transport} } from "@a2a-js/sdk/client";`,
    "",
    ...(readsEnvironment ? ['const env = (name) => process.env[name] ?? assert.fail("Set " + name);', ""] : []),
    ...(tokenEndpoint ? tokenLines(tokenEndpoint) : []),
    ...ownFetch,
    "const endpoint = {",
    `  url: ${jsString(target.url)},`,
    `  protocolBinding: "${target.binding}",`,
    `  protocolVersion: ${jsString(versionOf(target))},`,
    ...(target.tenant ? [`  tenant: ${jsString(target.tenant)},`] : []),
    "};",
    `const card = AgentCard.fromJSON({ supportedInterfaces: [endpoint], capabilities: { streaming: ${isStream} } });`,
    `const transport = new ${transport}(${options.length > 0 ? `{ ${options.join(", ")} }` : ""});`,
    "const client = await new ClientFactory({ transports: [transport] }).createFromAgentCard(card);",
    "",
    `const text = ${jsString(message)};`,
    'const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }] };',
    "for await (const event of client.sendMessageStream(SendMessageRequest.fromJSON({ message })))",
    "  console.log(JSON.stringify(StreamResponse.toJSON(event), null, 2));",
  ];
}
