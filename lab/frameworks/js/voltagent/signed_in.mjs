// VoltAgent has no option for a path prefix.
import { A2AServer } from "@voltagent/a2a-server";
import { Agent, VoltAgent } from "@voltagent/core";
import { honoServer } from "@voltagent/server-hono";
import { HOST, INSTRUCTIONS, PORT, stubModel, TOKEN } from "../stubs.mjs";

const tides = new Agent({
  id: "tides",
  name: "tides",
  purpose: `You are Marina. ${INSTRUCTIONS}`,
  instructions: INSTRUCTIONS,
  model: stubModel,
});

async function verifyToken(token) {
  if (token !== TOKEN) throw new Error("The token is wrong.");
  return { id: "pilot" };
}

await new VoltAgent({
  agents: { tides },
  a2aServers: {
    tides: new A2AServer({ name: "tides", version: "0.1.0" }),
  },
  server: honoServer({
    port: PORT,
    hostname: HOST,
    authNext: { provider: { type: "token", verifyToken } },
  }),
  checkDependencies: false,
}).ready;
