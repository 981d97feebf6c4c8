import { BaseLlm, LlmAgent } from "@google/adk";
import { ANSWER, DESCRIPTION, HOST, INSTRUCTIONS, PORT } from "./stubs.mjs";

class StubModel extends BaseLlm {
  async *generateContentAsync() {
    yield { content: { role: "model", parts: [{ text: ANSWER }] } };
  }
}

const model = new StubModel({ model: "stub" });
const agent = new LlmAgent({ name: "tides", description: DESCRIPTION, instruction: INSTRUCTIONS, model });

// The lines that make the server:
const { toA2a } = await import("@google/adk");
const app = await toA2a(agent, { host: HOST, port: PORT, allowUnauthenticated: true });
// End of those lines.

app.listen(PORT, HOST);
