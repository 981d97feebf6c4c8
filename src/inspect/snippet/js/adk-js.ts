// A first call with ADK for JS, whose remote agent needs no model.
import type { ClientProgram } from "../client-call.ts";
import { jsString } from "../literals.ts";
import { headOf, legacyClientLines, legacyImportOf } from "./parts.ts";

export const ADK_JS: ClientProgram = {
  write: (call) => [
    ...headOf(call, "@google/adk@2 @a2a-js/sdk@0.3", [
      legacyImportOf(call),
      'import { InMemoryRunner, RemoteA2AAgent, stringifyContent } from "@google/adk";',
    ]),
    ...legacyClientLines(call),
    "// Without streaming, the whole answer comes in one event.",
    "card.capabilities = { ...card.capabilities, streaming: false };",
    'const agent = new RemoteA2AAgent({ name: "remote", agentCard: card, clientFactory });',
    "",
    `const newMessage = { role: "user", parts: [{ text: ${jsString(call.message)} }] };`,
    'let answer = "";',
    'for await (const event of new InMemoryRunner({ agent }).runEphemeral({ userId: "caller", newMessage })) {',
    "  if (event.errorMessage) throw new Error(event.errorMessage);",
    "  answer += stringifyContent(event);",
    "}",
    'if (!answer) throw new Error("ADK found no text in the reply.");',
    "console.log(answer);",
  ],
};
