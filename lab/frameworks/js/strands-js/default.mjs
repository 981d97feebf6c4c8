import { A2AExpressServer } from "@strands-agents/sdk/a2a/express";
import express from "express";
import { HOST, PORT } from "../stubs.mjs";
import { agentFactory } from "./model.mjs";

const server = new A2AExpressServer({
  agentFactory,
  name: "My Agent",
  description: "A helpful assistant",
  port: PORT,
});
express().use(server.createMiddleware()).listen(PORT, HOST);
