import { A2AExpressServer } from "@strands-agents/sdk/a2a/express";
import express from "express";
import { DESCRIPTION, HOST, OWN_URL, PORT, PREFIX, signIn, userOf } from "../stubs.mjs";
import { agentFactory } from "./model.mjs";

const server = new A2AExpressServer({
  agentFactory,
  name: "Tides",
  description: DESCRIPTION,
  httpUrl: OWN_URL + PREFIX,
  skills: [],
  userBuilder: userOf,
});
server.agentCard.securitySchemes = { bearer: { type: "http", scheme: "Bearer" } };
server.agentCard.security = [{ bearer: [] }];
express().use(PREFIX, signIn, server.createMiddleware()).listen(PORT, HOST);
