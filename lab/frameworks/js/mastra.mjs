import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { DESCRIPTION, HOST, INSTRUCTIONS, PORT, stubModel } from "./stubs.mjs";

const agent = new Agent({
  id: "tides",
  name: "tides",
  description: DESCRIPTION,
  instructions: INSTRUCTIONS,
  model: stubModel,
});
const mastra = new Mastra({ agents: { tides: agent } });

// The lines that make the server:
import { MastraServer } from "@mastra/express";
import { InMemoryTaskStore } from "@mastra/server/a2a/store";
import express from "express";

const app = express().use(express.json());
await new MastraServer({ app, mastra, taskStore: new InMemoryTaskStore() }).init();
// End of those lines.

app.listen(PORT, HOST);
