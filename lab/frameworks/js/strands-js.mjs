import { Agent, Model } from "@strands-agents/sdk";
import { ANSWER, HOST, PORT } from "./stubs.mjs";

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

const agent = new Agent({ model: new StubModel(), printer: false });

// The lines that make the server:
import { A2AExpressServer } from "@strands-agents/sdk/a2a/express";
import express from "express";

const server = new A2AExpressServer({ agent, name: "My Agent", description: "A helpful assistant", port: PORT });
const app = express().use(server.createMiddleware());
// End of those lines.

app.listen(PORT, HOST);
