// A first call with the Python SDK, which speaks 0.3 without being told to.
import { versionOf } from "../../core/agent/live/targets.ts";
import type { TokenEndpoint } from "../../core/security/credential-fields.ts";
import type { FirstCall, Parameter } from "./first-call.ts";
import { pythonString } from "./literals.ts";

function valueOf({ text, variable }: Parameter): string {
  return [...(text || !variable ? [pythonString(text)] : []), ...(variable ? [`environ["${variable}"]`] : [])].join(
    " + ",
  );
}

function tokenLines({ tokenUrl, scopes }: TokenEndpoint): string[] {
  const scope = scopes.length > 0 ? `, "scope": ${pythonString(scopes.join(" "))}` : "";
  return [
    "grant = httpx.post(",
    `    ${pythonString(tokenUrl)},`,
    '    auth=(quote_plus(environ["A2A_CLIENT_ID"]), quote_plus(environ["A2A_CLIENT_SECRET"])),',
    `    data={"grant_type": "client_credentials"${scope}},`,
    ").raise_for_status()",
    'http.headers["authorization"] = "Bearer " + grant.json()["access_token"]',
  ];
}

export function pythonSnippet({
  target,
  message,
  isStream,
  headers,
  query,
  usesBasic,
  tokenEndpoint,
  notes,
}: FirstCall): string[] {
  const readsEnvironment = usesBasic || tokenEndpoint || [...headers, ...query].some(({ variable }) => variable);
  const pairs = query.map((each) => `(${pythonString(each.name)}, ${valueOf(each)})`);
  return [
    '# Save this as call.py, and run: pip install "a2a-sdk>=1,<2" && python call.py',
    ...notes.map((note) => `# ${note}`),
    "import asyncio",
    ...(readsEnvironment ? ["from os import environ"] : []),
    ...(tokenEndpoint ? ["from urllib.parse import quote_plus"] : []),
    "from uuid import uuid4",
    "",
    "import httpx",
    "from a2a.client import ClientConfig, create_client",
    "from a2a.types import AgentCard, AgentInterface, Message, Part, Role, SendMessageRequest",
    "",
    "# The default timeout is 5 s, and a model often takes longer.",
    "http = httpx.AsyncClient(timeout=120)",
    ...headers.map((header) => `http.headers[${pythonString(header.name)}] = ${valueOf(header)}`),
    ...(pairs.length > 0 ? [`http.params = [${pairs.join(", ")}]`] : []),
    ...(usesBasic ? ['http.auth = (environ["A2A_USERNAME"], environ["A2A_PASSWORD"])'] : []),
    ...(tokenEndpoint ? tokenLines(tokenEndpoint) : []),
    "",
    "endpoint = AgentInterface(",
    `    url=${pythonString(target.url)},`,
    `    protocol_binding="${target.binding}",`,
    `    protocol_version=${pythonString(versionOf(target))},`,
    ...(target.tenant ? [`    tenant=${pythonString(target.tenant)},`] : []),
    ")",
    `card = AgentCard(supported_interfaces=[endpoint], capabilities={"streaming": ${isStream ? "True" : "False"}})`,
    `text = ${pythonString(message)}`,
    "",
    "",
    "async def main():",
    "    config = ClientConfig(httpx_client=http, supported_protocol_bindings=[endpoint.protocol_binding])",
    "    message = Message(message_id=str(uuid4()), role=Role.ROLE_USER, parts=[Part(text=text)])",
    "    async with await create_client(card, config) as client:",
    "        async for event in client.send_message(SendMessageRequest(message=message)):",
    "            print(event)",
    "",
    "",
    "asyncio.run(main())",
  ];
}
