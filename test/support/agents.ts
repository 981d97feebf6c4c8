// Real agents from the official SDK, on loopback, in all three bindings.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { AgentCard, Message } from "@a2a-js/sdk";
import { LegacyA2AService, legacyGrpcService } from "@a2a-js/sdk/compat/v0_3/server/grpc";
import * as server1 from "@a2a-js/sdk/server";
import * as express1 from "@a2a-js/sdk/server/express";
import * as grpc1 from "@a2a-js/sdk/server/grpc";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import * as server0 from "a2a-sdk-0.3/server";
import * as express0 from "a2a-sdk-0.3/server/express";
import * as grpc0 from "a2a-sdk-0.3/server/grpc";
import express from "express";
import { CARD, CARD_0_3 } from "./cards.ts";
import { onLoopback } from "./mock.ts";

export const ANSWER = "High water is at noon.";

const SDKS = {
  "1.0": {
    server: server1,
    express: express1,
    grpc: grpc1,
    card: (addresses, { flags, compat, tenant }) => ({
      ...CARD,
      capabilities: flags,
      supportedInterfaces: (compat ? ["1.0", "0.3"] : ["1.0"]).flatMap((protocolVersion) =>
        addresses.map(([protocolBinding, url]) => ({ url, protocolBinding, protocolVersion, tenant })),
      ),
    }),
    inMemory: (card) => AgentCard.fromJSON(card),
    answer: () =>
      server1.AgentEvent.message(
        Message.fromJSON({ messageId: randomUUID(), role: "ROLE_AGENT", parts: [{ text: ANSWER }] }),
      ),
  },
  "0.3": {
    server: server0,
    express: express0,
    grpc: grpc0,
    card: ([[, url], ...others], { flags: { extendedAgentCard, ...capabilities } }) => ({
      ...CARD_0_3,
      url,
      additionalInterfaces: others.map(([transport, url]) => ({ transport, url })),
      capabilities,
      supportsAuthenticatedExtendedCard: extendedAgentCard,
    }),
    inMemory: (card) => card,
    answer: () => ({
      kind: "message",
      messageId: randomUUID(),
      role: "agent",
      parts: [{ kind: "text", text: ANSWER }],
    }),
  },
};

/**
 * `flags` is what the agent really does. `lie` rewrites only the card that it serves; `verbatim` serves that past the SDK's handler.
 * `compat` makes a 1.x agent speak 0.3 too. With `token`, callers who bear it get the extended card.
 * With `guarded`, all others get 401 on HTTP calls. `tls` is a certificate for its gRPC port.
 */
export async function startAgent({
  version = "1.0",
  flags = {},
  lie,
  compat,
  tenant,
  token,
  guarded,
  verbatim,
  extended,
  tls,
} = {}) {
  const sdk = SDKS[version];
  const app = express();
  const http = await onLoopback(createServer(app));
  const grpcServer = new Server();
  const grpcPort = await promisify(grpcServer.bindAsync.bind(grpcServer))(
    "127.0.0.1:0",
    tls
      ? ServerCredentials.createSsl(null, [{ cert_chain: Buffer.from(tls.cert), private_key: Buffer.from(tls.key) }])
      : ServerCredentials.createInsecure(),
  );
  const addresses = [
    ["JSONRPC", `${http.url}/rpc`],
    ["HTTP+JSON", `${http.url}/rest`],
    ["GRPC", `127.0.0.1:${grpcPort}`],
  ];
  const card = JSON.parse(JSON.stringify(sdk.card(addresses, { flags, compat, tenant })));

  const activity = { executions: 0, savedTasks: 0 };
  const store = { load: async () => undefined, save: async () => activity.savedTasks++ };
  const executor = {
    async execute(_context, bus) {
      activity.executions++;
      bus.publish(sdk.answer());
      bus.finished();
    },
    async cancelTask() {},
  };
  const fuller = sdk.inMemory({ ...card, skills: [...card.skills, { ...card.skills[0], id: "private" }], ...extended });
  const defaults = [undefined, undefined, undefined];
  const requestHandler = new sdk.server.DefaultRequestHandler(sdk.inMemory(card), store, executor, ...defaults, fuller);
  const userBuilder = async (request) => {
    const authorization = request.headers?.authorization ?? request.metadata?.get("authorization")[0];
    return { isAuthenticated: token !== undefined && authorization === `Bearer ${token}`, userName: "" };
  };
  const options = { requestHandler, userBuilder, legacyCompat: { enabled: Boolean(compat) } };

  const served = lie ? lie(structuredClone(card)) : card;
  const agentCardProvider = lie ? async () => served : requestHandler;
  if (verbatim) app.get("/.well-known/agent-card.json", (_request, response) => response.json(served));
  app.use("/.well-known/agent-card.json", sdk.express.agentCardHandler({ ...options, agentCardProvider }));
  if (guarded)
    app.use(async (request, response, next) =>
      (await userBuilder(request)).isAuthenticated ? next() : response.sendStatus(401),
    );
  app.use("/rpc", sdk.express.jsonRpcHandler(options));
  app.use("/rest", sdk.express.restHandler(options));
  grpcServer.addService(sdk.grpc.A2AService, sdk.grpc.grpcService(options));
  if (compat) grpcServer.addService(LegacyA2AService, legacyGrpcService(options));

  return {
    ...http,
    grpcPort,
    card: served,
    activity,
    async close() {
      grpcServer.forceShutdown();
      await http.close();
    },
  };
}
