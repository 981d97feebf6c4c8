// A first call with CrewAI. In a crew a model decides to delegate, so the program calls the function that then runs.
import type { ClientCall, ClientProgram } from "../client-call.ts";
import type { FirstCall, Parameter } from "../first-call.ts";
import { pythonString } from "../literals.ts";
import {
  ACCESS_TOKEN,
  grantLines,
  headOf,
  indented,
  legacyCardLines,
  listOf,
  ONLY_JSON_RPC,
  pairsOf,
  printLines,
  textLine,
  valueOf,
} from "./parts.ts";

const TELEMETRY = "CrewAI sends usage data to its makers, unless CREWAI_DISABLE_TELEMETRY=true is set.";

/** One of CrewAI's classes for a credential, with its arguments. */
interface Auth {
  className: string;
  args: string;
  /** The header or the query parameter that it sends. */
  sends?: Parameter;
}

const NO_CREDENTIAL: Auth = { className: "ClientAuthScheme", args: "" };

function authOf({ headers, query, usesBasic, tokenEndpoint }: FirstCall): Auth | undefined {
  if (tokenEndpoint) return { className: "BearerTokenAuth", args: `token=${ACCESS_TOKEN}` };
  if (usesBasic)
    return { className: "HTTPBasicAuth", args: 'username=environ["A2A_USERNAME"], password=environ["A2A_PASSWORD"]' };
  const sends = [...headers, ...query].find(({ variable }) => variable);
  if (!sends) return headers.length > 0 ? NO_CREDENTIAL : undefined;
  if (sends.variable === "A2A_TOKEN")
    return { className: "BearerTokenAuth", args: 'token=environ["A2A_TOKEN"]', sends };
  const location = query.includes(sends) ? ', location="query"' : "";
  return {
    className: "APIKeyAuth",
    args: `name=${pythonString(sends.name)}, api_key=${valueOf(sends)}${location}`,
    sends,
  };
}

function authLines({ tokenEndpoint }: FirstCall, auth: Auth, otherHeaders: Parameter[]): string[] {
  const { className, args } = auth;
  const grant = tokenEndpoint
    ? [
        "# OAuth2ClientCredentials would put the secret in the body, which a token server need not accept.",
        ...grantLines(tokenEndpoint),
      ]
    : [];
  if (otherHeaders.length === 0) return [...grant, `auth = ${className}(${args})`, ""];
  return [
    ...grant,
    "",
    "# CrewAI itself sends only one credential, and no header for extensions.",
    `class WithHeaders(${className}):`,
    "    async def apply_auth(self, client, headers):",
    `        headers.update(${pairsOf(otherHeaders)})`,
    `        return ${auth === NO_CREDENTIAL ? "headers" : "await super().apply_auth(client, headers)"}`,
    "",
    "",
    `auth = WithHeaders(${args})`,
    "",
  ];
}

const SERVER_IMPORTS = ["from http.server import BaseHTTPRequestHandler, HTTPServer", "from threading import Thread"];
const SERVE_CARD = [
  "",
  "",
  "# CrewAI reads a card only from a URL, so this serves the card above on loopback.",
  "# If the agent serves a card that will do, give that card's own URL as the endpoint instead.",
  "class CardHandler(BaseHTTPRequestHandler):",
  "    def do_GET(self):",
  "        self.send_response_only(200)",
  "        self.end_headers()",
  "        self.wfile.write(card.model_dump_json().encode())",
  "",
  "",
  'server = HTTPServer(("127.0.0.1", 0), CardHandler)',
  "Thread(target=server.serve_forever, daemon=True).start()",
];

function write(call: ClientCall): string[] {
  const { target, namesBinding } = call;
  const auth = authOf(call);
  const [headers, query] = [call.headers, call.query].map((all) => all.filter((each) => each !== auth?.sends)) as [
    Parameter[],
    Parameter[],
  ];
  // CrewAI would hold a single one of several credentials against the agent's own card, and may refuse it.
  const address = [...headers, ...query].some(({ variable }) => variable) ? undefined : call.address;
  const url = query.length > 0 ? `str(httpx.URL(${pythonString(target.url)}, params=${pairsOf(query)}))` : undefined;
  return [
    ...headOf(
      { ...call, notes: [...call.notes, TELEMETRY] },
      {
        install: '"crewai[a2a]>=1,<2"',
        standard: address ? [] : SERVER_IMPORTS,
        imports: [
          ...(url || call.tokenEndpoint ? ["import httpx"] : []),
          `from a2a.types import ${address ? "" : "AgentCard, "}TaskState`,
          ...(auth ? [`from crewai.a2a.auth import ${auth.className}`] : []),
          `from crewai.a2a.config import A2AClientConfig${namesBinding ? ", ClientTransportConfig" : ""}`,
          "from crewai.a2a.utils.delegation import execute_a2a_delegation",
          "from crewai.events.utils.console_formatter import set_suppress_console_output",
        ],
      },
    ),
    ...(auth ? authLines(call, auth, headers) : []),
    ...(address ? [] : [...legacyCardLines(call, url), ...SERVE_CARD, ""]),
    "# In a crew, pass this as Agent(a2a=config), and that agent's model decides when to delegate.",
    "config = A2AClientConfig(",
    ...indented([
      `endpoint=${address ? pythonString(address) : 'f"http://127.0.0.1:{server.server_port}/"'},`,
      ...(auth ? ["auth=auth,"] : []),
      ...(namesBinding ? [ONLY_JSON_RPC, `transport=ClientTransportConfig(supported=["${target.binding}"]),`] : []),
      ...(target.extensions
        ? [
            "# CrewAI refuses a card that requires an extension not named here.",
            `extensions=${listOf(target.extensions)},`,
          ]
        : []),
    ]),
    ")",
    textLine(call),
    "",
    "# CrewAI's own panels would repeat the answer.",
    "set_suppress_console_output(True)",
    "result = execute_a2a_delegation(",
    "    config.endpoint, config.auth, config.timeout, text, client_extensions=config.extensions, transport=config.transport",
    ")",
    'if result["status"] != TaskState.completed:',
    `    raise SystemExit(f"{result['status'].value}: {result.get('error')}")`,
    'answer = result.get("result")',
    ...printLines("CrewAI"),
  ];
}

export const CREWAI: ClientProgram = { passes: ["required-extension"], write };
