// A first call with the Python SDK for 0.3, which CrewAI, Strands and Agno hold their users to.
import type { ClientProgram } from "../client-call.ts";
import { headOf, httpLines, legacyCardLines, legacyConfigLines, mainOf, resolveLines, textLine } from "./parts.ts";

export const PYTHON_0_3: ClientProgram = {
  write: (call) => [
    ...headOf(call, {
      install: '"a2a-sdk>=0.3,<0.4"',
      standard: ["import asyncio"],
      imports: [
        "import httpx",
        `from a2a.client import ${call.address ? "A2ACardResolver, " : ""}ClientConfig, ClientFactory, create_text_message_object`,
        `from a2a.types import ${call.address ? "" : "AgentCard, "}Message, Role, TaskState`,
        "from a2a.utils import get_text_parts",
      ],
    }),
    ...httpLines(call),
    ...(call.address ? [] : legacyCardLines(call)),
    ...legacyConfigLines(call),
    textLine(call),
    "",
    "",
    "def text_of(holder):",
    '    return "".join(get_text_parts(holder.parts)) if holder else ""',
    ...mainOf([
      ...resolveLines(call),
      "client = ClientFactory(config).create(card)",
      "*_, last = [event async for event in client.send_message(create_text_message_object(content=text))]",
      "if isinstance(last, Message):",
      "    return print(text_of(last))",
      "task, _ = last",
      "said = [message for message in task.history or [] if message.role == Role.agent]",
      "remark = text_of(task.status.message or (said[-1] if said else None))",
      "if task.status.state != TaskState.completed:",
      '    raise SystemExit(f"{task.status.state.value}: {remark}")',
      'print("\\n".join(map(text_of, task.artifacts or [])) or remark)',
    ]),
  ],
};
