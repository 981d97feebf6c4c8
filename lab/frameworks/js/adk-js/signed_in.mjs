import { LlmAgent, toA2a } from "@google/adk";
import { HOST, INSTRUCTIONS, PORT, PREFIX, userOf } from "../stubs.mjs";
import { model } from "./model.mjs";

// With no description, a skill holds nothing but the instruction.
const berths = new LlmAgent({ name: "berths", instruction: INSTRUCTIONS, model });
const rootAgent = new LlmAgent({ name: "tides", instruction: INSTRUCTIONS, model, subAgents: [berths] });

const server = await toA2a(rootAgent, {
  protocol: "http",
  host: HOST,
  port: PORT,
  basePath: PREFIX,
  authentication: userOf,
});
server.listen(PORT, HOST);
