import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { SimpleAuth } from "@mastra/core/server";
import { createTool } from "@mastra/core/tools";
import { MastraServer } from "@mastra/express";
import { InMemoryTaskStore } from "@mastra/server/a2a/store";
import express from "express";
import { HOST, INSTRUCTIONS, PORT, PREFIX, stubModel, TOKEN } from "../stubs.mjs";

const highTide = createTool({ id: "highTide", description: "Gives a harbour's high tide.", execute: () => "noon" });
const tides = new Agent({
  id: "tides",
  name: "tides",
  instructions: INSTRUCTIONS,
  model: stubModel,
  tools: { highTide },
});
const auth = new SimpleAuth({ tokens: { [TOKEN]: { id: "pilot" } }, protected: [`${PREFIX}/*`] });
const mastra = new Mastra({ agents: { tides }, server: { auth } });

const app = express().use(express.json());
const server = new MastraServer({ app, mastra, prefix: PREFIX, taskStore: new InMemoryTaskStore() });
// The newest Express adapter is older than the pinned server, and calls this check of roles without its last argument.
const checkRoutePermission = server.checkRoutePermission.bind(server);
server.checkRoutePermission = (...args) => checkRoutePermission(...args, new Map());
await server.init();
app.listen(PORT, HOST);
