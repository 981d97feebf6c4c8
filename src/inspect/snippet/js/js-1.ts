// A first call with the JS SDK, as a module for Node.
import { versionOf } from "../../../core/agent/live/targets.ts";
import { LEGACY } from "../../../core/spec/versions.ts";
import type { FirstCall } from "../first-call.ts";
import { jsString } from "../literals.ts";
import { headOf, optionsOf, transportOf } from "./parts.ts";

export function jsSnippet(call: FirstCall): string[] {
  const { target, message, isStream } = call;
  const transport = transportOf(call);
  const compat = target.version === LEGACY ? ["legacyCompat: { enabled: true }"] : [];
  return [
    ...headOf(call, "@a2a-js/sdk@1", [
      'import { AgentCard, SendMessageRequest, StreamResponse } from "@a2a-js/sdk";',
      `import { ClientFactory, ${transport} } from "@a2a-js/sdk/client";`,
    ]),
    "const endpoint = {",
    `  url: ${jsString(target.url)},`,
    `  protocolBinding: "${target.binding}",`,
    `  protocolVersion: ${jsString(versionOf(target))},`,
    ...(target.tenant ? [`  tenant: ${jsString(target.tenant)},`] : []),
    "};",
    `const card = AgentCard.fromJSON({ supportedInterfaces: [endpoint], capabilities: { streaming: ${isStream} } });`,
    `const transport = new ${transport}(${optionsOf(call, ...compat)});`,
    "const client = await new ClientFactory({ transports: [transport] }).createFromAgentCard(card);",
    "",
    `const text = ${jsString(message)};`,
    'const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }] };',
    "for await (const event of client.sendMessageStream(SendMessageRequest.fromJSON({ message })))",
    "  console.log(JSON.stringify(StreamResponse.toJSON(event), null, 2));",
  ];
}
