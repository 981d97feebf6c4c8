import { Agent, VoltAgent } from "@voltagent/core";
import { honoServer } from "@voltagent/server-hono";
import { HOST, PORT, stubModel } from "./stubs.mjs";

const agent = new Agent({
  id: "tides",
  name: "tides",
  instructions: "Answer questions about tides.",
  model: stubModel,
});

// The lines that make the server:
import { A2AServer } from "@voltagent/a2a-server";

const a2aServers = { tides: new A2AServer({ name: agent.id, version: "0.1.0" }) };
const configureApp = undefined;
// End of those lines.

const server = honoServer({ port: PORT, hostname: HOST, configureApp });
await new VoltAgent({ agents: { tides: agent }, a2aServers, server, checkDependencies: false }).ready;
