// A first call with the JS SDK for 0.3.
import type { ClientProgram } from "../client-call.ts";
import { jsString } from "../literals.ts";
import { headOf, legacyClientLines, legacyImportOf } from "./parts.ts";

export const JS_0_3: ClientProgram = {
  write: (call) => [
    ...headOf(call, "@a2a-js/sdk@0.3", [legacyImportOf(call)]),
    ...legacyClientLines(call),
    "const client = await clientFactory.createFromAgentCard(card);",
    "",
    `const text = ${jsString(call.message)};`,
    'const message = { kind: "message", messageId: crypto.randomUUID(), role: "user", parts: [{ kind: "text", text }] };',
    "const reply = await client.sendMessage({ message });",
    'const textOf = (holder) => (holder?.parts ?? []).map((part) => part.text ?? "").join("");',
    'if (reply.kind === "message") console.log(textOf(reply));',
    "else {",
    "  const { status, artifacts, history } = reply;",
    '  const remark = textOf(status.message ?? history?.findLast(({ role }) => role === "agent"));',
    '  if (status.state !== "completed") throw new Error(status.state + ": " + remark);',
    '  console.log(artifacts?.map(textOf).join("\\n") || remark);',
    "}",
  ],
};
