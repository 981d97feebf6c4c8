// A first call with the Python SDK, which speaks 0.3 without being told to.
import type { FirstCall } from "../first-call.ts";
import { cardLines, headOf, httpLines, mainOf, textLine } from "./parts.ts";

export const pythonSnippet = (call: FirstCall): string[] => [
  ...headOf(call, {
    install: '"a2a-sdk>=1,<2"',
    standard: ["import asyncio", "from uuid import uuid4"],
    imports: [
      "import httpx",
      "from a2a.client import ClientConfig, create_client",
      "from a2a.types import AgentCard, AgentInterface, Message, Part, Role, SendMessageRequest",
    ],
  }),
  ...httpLines(call),
  ...cardLines(call),
  textLine(call),
  ...mainOf([
    "config = ClientConfig(httpx_client=http, supported_protocol_bindings=[endpoint.protocol_binding])",
    "message = Message(message_id=str(uuid4()), role=Role.ROLE_USER, parts=[Part(text=text)])",
    "async with await create_client(card, config) as client:",
    "    async for event in client.send_message(SendMessageRequest(message=message)):",
    "        print(event)",
  ]),
];
