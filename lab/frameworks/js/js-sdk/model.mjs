import { Message } from "@a2a-js/sdk";
import { AgentEvent } from "@a2a-js/sdk/server";
import { ANSWER, DESCRIPTION } from "../stubs.mjs";

export const executor = {
  async execute(_context, bus) {
    const answer = { messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts: [{ text: ANSWER }] };
    bus.publish(AgentEvent.message(Message.fromJSON(answer)));
    bus.finished();
  },
  async cancelTask() {},
};

export const cardFields = {
  name: "Tides",
  description: DESCRIPTION,
  version: "1.0.0",
  capabilities: { streaming: true },
  securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "tide", name: "High tide", description: "Gives a harbour's next high tide.", tags: ["tides"] }],
};
