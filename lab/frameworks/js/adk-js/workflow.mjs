import { LlmAgent, SequentialAgent, toA2a } from "@google/adk";
import { DESCRIPTION, HOST, INSTRUCTIONS, PORT } from "../stubs.mjs";
import { model } from "./model.mjs";

const step = new LlmAgent({ name: "tides", description: "Looks up a tide.", instruction: INSTRUCTIONS, model });
const desk = new SequentialAgent({ name: "desk", description: DESCRIPTION, subAgents: [step] });

const app = await toA2a(desk, {
  host: HOST,
  port: PORT,
  allowUnauthenticated: true,
});
app.listen(PORT, HOST);
