import { A2AServer } from "@voltagent/a2a-server";
import { Agent, VoltAgent } from "@voltagent/core";
import { honoServer } from "@voltagent/server-hono";
import { HOST, INSTRUCTIONS, PORT, stubModel } from "../stubs.mjs";

const agent = new Agent({
  id: "tides",
  name: "tides",
  instructions: INSTRUCTIONS,
  model: stubModel,
});
const a2aServer = new A2AServer({
  name: "tides",
  version: "0.1.0",
});
const server = honoServer({
  port: PORT,
  hostname: HOST,
});
await new VoltAgent({ agents: { tides: agent }, a2aServers: { a2aServer }, server, checkDependencies: false }).ready;
