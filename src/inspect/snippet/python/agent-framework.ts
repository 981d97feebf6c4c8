// A first call with Microsoft's Agent Framework, whose `url=` would read no card and post 1.0 JSON-RPC.
import type { ClientCall, ClientProgram } from "../client-call.ts";
import { cardLines, headOf, httpLines, mainOf, ONLY_JSON_RPC, printLines, resolveLines, textLine } from "./parts.ts";

function write(call: ClientCall): string[] {
  const { address, target, namesBinding } = call;
  const binding = namesBinding ? `, supported_protocol_bindings=["${target.binding}"]` : "";
  return [
    ...headOf(call, {
      // The package has only pre-releases. Naming one admits it, where `--pre` would also admit an httpx that breaks it.
      install: '"agent-framework-a2a>=1.0.0b261112"',
      standard: ["import asyncio"],
      imports: [
        "import httpx",
        ...(address ? ["from a2a.client import A2ACardResolver"] : []),
        `from a2a.types import ${address ? "" : "AgentCard, AgentInterface, "}TaskState`,
        "from agent_framework_a2a import A2AAgent",
      ],
    }),
    ...httpLines(call),
    ...(address ? [] : cardLines(call)),
    textLine(call),
    ...mainOf([
      ...resolveLines(call),
      ...(namesBinding ? [ONLY_JSON_RPC] : []),
      `agent = A2AAgent(agent_card=card, http_client=http${binding})`,
      "session = agent.create_session()",
      "response = await agent.run(text, session=session)",
      "# The response can hold the question too, and a failed task raises no error.",
      'answer = "\\n".join(',
      '    "".join(content.text or "" for content in message.contents)',
      "    for message in response.messages",
      '    if message.role == "assistant"',
      ")",
      'state = (session.service_session_id or {}).get("task_state")',
      "if state not in (None, TaskState.TASK_STATE_COMPLETED):",
      '    raise SystemExit(f"{TaskState.Name(state)}: {answer}")',
      ...printLines("Agent Framework"),
    ]),
  ];
}

export const AGENT_FRAMEWORK: ClientProgram = { write };
