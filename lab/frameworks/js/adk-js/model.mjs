import { BaseLlm } from "@google/adk";
import { ANSWER } from "../stubs.mjs";

class StubModel extends BaseLlm {
  async *generateContentAsync() {
    yield { content: { role: "model", parts: [{ text: ANSWER }] } };
  }
}

export const model = new StubModel({ model: "stub" });
