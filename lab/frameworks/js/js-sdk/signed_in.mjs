import * as sdk from "@a2a-js/sdk";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, restHandler } from "@a2a-js/sdk/server/express";
import express from "express";
import { HOST, OWN_URL, PORT, PREFIX, signIn, userOf } from "../stubs.mjs";
import { cardFields, executor } from "./model.mjs";

const tidesCard = sdk.AgentCard.fromJSON({
  ...cardFields,
  supportedInterfaces: [
    { url: `${OWN_URL}${PREFIX}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    { url: `${OWN_URL}${PREFIX}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
  ],
  securityRequirements: [{ schemes: { bearer: { list: [] } } }],
});
const requestHandler = new DefaultRequestHandler(tidesCard, new InMemoryTaskStore(), executor);
const router = express.Router().use(signIn);
router.use(
  "/.well-known/agent-card.json",
  agentCardHandler({
    agentCardProvider: requestHandler,
    cache: { maxAge: 60 },
  }),
);
router.use(
  "/rpc",
  jsonRpcHandler({
    requestHandler,
    legacyCompat: { enabled: false },
    userBuilder: userOf,
  }),
);
router.use(
  "/rest",
  restHandler({
    requestHandler,
    userBuilder: userOf,
  }),
);
express().use(PREFIX, router).listen(PORT, HOST);
