// A first call with Strands for Python, whose remote agent needs no model.
import type { ClientCall, ClientProgram } from "../client-call.ts";
import { pythonString } from "../literals.ts";
import { headOf, httpLines, legacyCardLines, legacyConfigLines, mainOf, printLines, textLine } from "./parts.ts";

const WITH_CARD = [
  "",
  "",
  "# Strands has no argument for a card. If the agent serves its card, A2AAgent with the agent's base URL is enough.",
  "class AgentWithCard(A2AAgent):",
  "    async def get_agent_card(self):",
  "        return card",
  "",
  "",
];

function write(call: ClientCall): string[] {
  const { address } = call;
  return [
    ...headOf(call, {
      install: '"strands-agents[a2a]>=1,<2"',
      standard: ["import asyncio"],
      imports: [
        "import httpx",
        "from a2a.client import ClientConfig",
        ...(address ? [] : ["from a2a.types import AgentCard"]),
        "from strands.agent.a2a_agent import A2AAgent",
      ],
    }),
    ...httpLines(call),
    ...(address ? [] : [...legacyCardLines(call), ...WITH_CARD]),
    ...legacyConfigLines(call),
    `agent = ${address ? `A2AAgent(${pythonString(address)}` : "AgentWithCard(card.url"}, client_config=config)`,
    textLine(call),
    ...mainOf([
      "result = await agent.invoke_async(text)",
      'answer = "".join(block["text"] for block in result.message["content"])',
      "# A failed task raises no error.",
      'state = result.state.get("a2a_task_state", "completed")',
      'if state != "completed":',
      '    raise SystemExit(f"{state}: {answer}")',
      ...printLines("Strands"),
    ]),
  ];
}

export const STRANDS_PYTHON: ClientProgram = { write };
