import * as sdk from "@a2a-js/sdk";
import { AgentEvent } from "@a2a-js/sdk/server";
import { ANSWER, DESCRIPTION, HOST, PORT } from "./stubs.mjs";

const card = sdk.AgentCard.fromJSON({
  name: "Tides",
  description: DESCRIPTION,
  version: "1.0.0",
  supportedInterfaces: [{ url: `http://${HOST}:${PORT}/a2a`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  capabilities: { streaming: true },
  securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "tide", name: "High tide", description: "Gives a harbour's next high tide.", tags: ["tides"] }],
});
const executor = {
  async execute(_context, bus) {
    const answer = { messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts: [{ text: ANSWER }] };
    bus.publish(AgentEvent.message(sdk.Message.fromJSON(answer)));
    bus.finished();
  },
  async cancelTask() {},
};

// The lines that make the server:
const { DefaultRequestHandler, InMemoryTaskStore } = await import("@a2a-js/sdk/server");
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
const app = express()
  .use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }))
  .use("/a2a", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
// End of those lines.

app.listen(PORT, HOST);
