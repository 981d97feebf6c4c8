import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { MastraServer } from "@mastra/express";
import { InMemoryTaskStore } from "@mastra/server/a2a/store";
import express from "express";
import { DESCRIPTION, HOST, INSTRUCTIONS, PORT, stubModel } from "../stubs.mjs";

const agent = new Agent({
  id: "tides",
  name: "tides",
  description: DESCRIPTION,
  instructions: INSTRUCTIONS,
  model: stubModel,
});
const mastra = new Mastra({ agents: { tides: agent } });

const app = express().use(express.json());
await new MastraServer({ app, mastra, taskStore: new InMemoryTaskStore() }).init();
app.listen(PORT, HOST);
