import { LlmAgent, toA2a } from "@google/adk";
import { DESCRIPTION, HOST, INSTRUCTIONS, PORT } from "../stubs.mjs";
import { model } from "./model.mjs";

const agent = new LlmAgent({ name: "tides", description: DESCRIPTION, instruction: INSTRUCTIONS, model });

const app = await toA2a(agent, {
  host: HOST,
  port: PORT,
  allowUnauthenticated: true,
});
app.listen(PORT, HOST);
