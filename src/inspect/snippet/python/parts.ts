// What the Python programs have in common.
import { versionOf } from "../../../core/agent/live/targets.ts";
import type { TokenEndpoint } from "../../../core/security/credential-fields.ts";
import type { ClientCall } from "../client-call.ts";
import { type FirstCall, type Parameter, readsEnvironment } from "../first-call.ts";
import { pythonString } from "../literals.ts";

export const indented = (lines: string[]): string[] => lines.map((line) => `    ${line}`);

export const listOf = (texts: string[]): string => `[${texts.map(pythonString).join(", ")}]`;

export const valueOf = ({ text, variable }: Parameter): string =>
  [...(text || !variable ? [pythonString(text)] : []), ...(variable ? [`environ["${variable}"]`] : [])].join(" + ");

export const pairsOf = (parameters: Parameter[]): string =>
  `[${parameters.map((each) => `(${pythonString(each.name)}, ${valueOf(each)})`).join(", ")}]`;

interface Head {
  /** The argument of `pip install`. */
  install: string;
  /** The imports from the standard library. */
  standard: string[];
  imports: string[];
}

/** Python's own order: `import` before `from`, and each by its module. */
const inOrder = (imports: string[]): string[] =>
  ["import ", "from "].flatMap((start) => imports.filter((line) => line.startsWith(start)).sort());

/** The comments and the imports. */
export const headOf = (call: FirstCall, { install, standard, imports }: Head): string[] => [
  `# Save this as call.py, and run: pip install ${install} && python call.py`,
  ...call.notes.map((note) => `# ${note}`),
  ...inOrder([
    ...standard,
    ...(readsEnvironment(call) ? ["from os import environ"] : []),
    ...(call.tokenEndpoint ? ["from urllib.parse import quote_plus"] : []),
  ]),
  "",
  ...inOrder(imports),
  "",
];

export const ACCESS_TOKEN = 'grant.json()["access_token"]';

/** Defines `grant`, from which `ACCESS_TOKEN` reads. */
export function grantLines({ tokenUrl, scopes }: TokenEndpoint): string[] {
  const scope = scopes.length > 0 ? `, "scope": ${pythonString(scopes.join(" "))}` : "";
  return [
    "grant = httpx.post(",
    `    ${pythonString(tokenUrl)},`,
    '    auth=(quote_plus(environ["A2A_CLIENT_ID"]), quote_plus(environ["A2A_CLIENT_SECRET"])),',
    `    data={"grant_type": "client_credentials"${scope}},`,
    ").raise_for_status()",
  ];
}

/** Defines `http`, which signs in. */
export const httpLines = ({ headers, query, usesBasic, tokenEndpoint }: FirstCall): string[] => [
  "# The default timeout is 5 s, and a model often takes longer.",
  "http = httpx.AsyncClient(timeout=120)",
  ...headers.map((header) => `http.headers[${pythonString(header.name)}] = ${valueOf(header)}`),
  ...(query.length > 0 ? [`http.params = ${pairsOf(query)}`] : []),
  ...(usesBasic ? ['http.auth = (environ["A2A_USERNAME"], environ["A2A_PASSWORD"])'] : []),
  ...(tokenEndpoint
    ? [...grantLines(tokenEndpoint), `http.headers["authorization"] = "Bearer " + ${ACCESS_TOKEN}`]
    : []),
  "",
];

const capabilitiesOf = ({ isStream }: FirstCall): string =>
  `capabilities={"streaming": ${isStream ? "True" : "False"}}`;

/** Defines `card` for the SDK 1.x, with as much as a call needs. */
export function cardLines(call: FirstCall, extensions?: string): string[] {
  const { target } = call;
  return [
    "endpoint = AgentInterface(",
    `    url=${pythonString(target.url)},`,
    `    protocol_binding="${target.binding}",`,
    `    protocol_version=${pythonString(versionOf(target))},`,
    ...(target.tenant ? [`    tenant=${pythonString(target.tenant)},`] : []),
    ")",
    `card = AgentCard(supported_interfaces=[endpoint], ${capabilitiesOf(call)})`,
    ...(extensions ? [`for uri in ${extensions}:`, "    card.capabilities.extensions.add(uri=uri)"] : []),
  ];
}

/** The same for the SDK 0.3, which insists on more fields. `url` is an expression. */
export const legacyCardLines = (call: FirstCall, url = pythonString(call.target.url)): string[] => [
  "card = AgentCard(",
  `    url=${url},`,
  `    preferred_transport="${call.target.binding}",`,
  `    ${capabilitiesOf(call)},`,
  '    name="remote", description="", version="", skills=[], default_input_modes=[], default_output_modes=[],',
  ")",
];

export const textLine = ({ message }: FirstCall): string => `text = ${pythonString(message)}`;

export const mainOf = (body: string[]): string[] => [
  "",
  "",
  "async def main():",
  ...indented(body),
  "",
  "",
  "asyncio.run(main())",
];

/** For a framework that hands over only the text that it found, in `answer`. */
export const printLines = (framework: string): string[] => [
  "if not answer:",
  `    raise SystemExit("${framework} found no text in the reply.")`,
  "print(answer)",
];

export const ONLY_JSON_RPC = "# By default the client takes only JSON-RPC, which this card does not offer.";

/** Defines `config` for the SDK 0.3. */
export const legacyConfigLines = ({ namesBinding, target }: ClientCall): string[] =>
  namesBinding
    ? [ONLY_JSON_RPC, `config = ClientConfig(httpx_client=http, supported_transports=["${target.binding}"])`]
    : ["config = ClientConfig(httpx_client=http)"];

/** In `main`, defines `card` with either SDK. */
export const resolveLines = ({ address }: ClientCall): string[] =>
  address ? [`card = await A2ACardResolver(http, ${pythonString(address)}).get_agent_card()`] : [];
