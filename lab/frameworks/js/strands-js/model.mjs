import { Agent, Model } from "@strands-agents/sdk";
import { ANSWER } from "../stubs.mjs";

class StubModel extends Model {
  updateConfig() {}
  getConfig() {
    return {};
  }
  async *stream() {
    yield { type: "modelMessageStartEvent", role: "assistant" };
    yield { type: "modelContentBlockStartEvent" };
    yield { type: "modelContentBlockDeltaEvent", delta: { type: "textDelta", text: ANSWER } };
    yield { type: "modelContentBlockStopEvent" };
    yield { type: "modelMessageStopEvent", stopReason: "endTurn" };
  }
}

export const agentFactory = () => new Agent({ model: new StubModel(), printer: false });
