// A first call with ADK for Python, whose remote agent needs no model.
import { CURRENT } from "../../../core/spec/versions.ts";
import type { ClientCall, ClientProgram } from "../client-call.ts";
import { pythonString } from "../literals.ts";
import { cardLines, headOf, httpLines, mainOf, printLines, textLine } from "./parts.ts";

const AS_OBJECT = [
  "# From a URL, ADK takes a card only if all its addresses share the card's origin, and are https or loopback.",
  "# That is not so here, and ADK does not check a card that it is given as an object.",
];

function write(call: ClientCall): string[] {
  const { isRefused } = call;
  const address = isRefused ? undefined : call.address;
  return [
    ...headOf(call, {
      install: '"google-adk[a2a]>=2,<3" "a2a-sdk>=1,<2"',
      standard: ["import asyncio"],
      imports: [
        "import httpx",
        "from a2a.client import ClientConfig, ClientFactory",
        ...(address ? [] : ["from a2a.types import AgentCard, AgentInterface"]),
        "from google.adk.agents.remote_a2a_agent import RemoteA2aAgent",
        "from google.adk.runners import InMemoryRunner",
      ],
    }),
    ...httpLines(call),
    ...(address
      ? [
          "# ADK wants the card's own URL. It names its version only on an HTTP client of its own making.",
          `card = ${pythonString(address)}`,
          `http.headers["A2A-Version"] = "${CURRENT}"`,
        ]
      : [...(isRefused ? AS_OBJECT : []), ...cardLines(call)]),
    "# Without streaming, the whole answer comes in one event.",
    `config = ClientConfig(httpx_client=http, streaming=False, supported_protocol_bindings=["${call.target.binding}"])`,
    'agent = RemoteA2aAgent("remote", agent_card=card, a2a_client_factory=ClientFactory(config))',
    textLine(call),
    ...mainOf([
      'answer = ""',
      "for event in await InMemoryRunner(agent).run_debug(text, quiet=True):",
      "    if event.error_message:",
      "        raise SystemExit(event.error_message)",
      "    if event.content and event.content.parts:",
      '        answer += "".join(part.text for part in event.content.parts if part.text and not part.thought)',
      ...printLines("ADK"),
    ]),
  ];
}

export const ADK_PYTHON: ClientProgram = { passes: ["plain-http", "other-origin"], write };
