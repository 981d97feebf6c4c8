// Real agents from the official SDK, on loopback, in all three bindings.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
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

export const QUESTION = "Which harbour?";
export const EXCUSE = "The tide tables are missing.";
export const LONG_ANSWER = Array.from({ length: 300 }, (_, index) => `Tide ${index}. `).join("");

/** Ways to work on a task. Each is given the means to publish, and the user's text if that continues the task. */
const BEHAVIOURS = {
  long({ chunk, status }) {
    LONG_ANSWER.split(/(?<= )/).forEach((word, index) => chunk(word, index > 0));
    status("completed");
  },
  async slow({ chunk, status, resumed }) {
    status("working");
    chunk("High water ", false);
    await resumed;
    chunk("is at noon.", true);
    status("completed");
  },
  "fails late"({ status }) {
    for (let step = 0; step < 7; step++) status("working");
    status("failed", EXCUSE);
  },
  "asks back"({ chunk, status, reply }) {
    if (reply === undefined) return status("input-required", QUESTION);
    chunk(`${reply}: ${ANSWER}`, false);
    status("completed");
  },
};

const protoStatus = (state, text) => ({
  state: `TASK_STATE_${state.toUpperCase().replace("-", "_")}`,
  message: text && { messageId: randomUUID(), role: "ROLE_AGENT", parts: [{ text }] },
});

const taggedMessage = (text) => ({
  kind: "message",
  messageId: randomUUID(),
  role: "agent",
  parts: [{ kind: "text", text }],
});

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
    textOf: ({ parts }) => parts[0].content.value,
    task: ({ taskId, contextId }, known) =>
      server1.AgentEvent.task(known ?? Task.fromJSON({ id: taskId, contextId, status: protoStatus("submitted") })),
    status: (ids, state, text) =>
      server1.AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status: protoStatus(state, text) })),
    chunk: (ids, text, append) =>
      server1.AgentEvent.artifactUpdate(
        TaskArtifactUpdateEvent.fromJSON({ ...ids, append, artifact: { artifactId: "tides", parts: [{ text }] } }),
      ),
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
    textOf: ({ parts }) => parts[0].text,
    task: ({ taskId, contextId }, known) =>
      known ?? { kind: "task", id: taskId, contextId, status: { state: "submitted" } },
    status: (ids, state, text) => ({
      kind: "status-update",
      ...ids,
      status: { state, message: text && taggedMessage(text) },
      final: state !== "working",
    }),
    chunk: (ids, text, append) => ({
      kind: "artifact-update",
      ...ids,
      append,
      artifact: { artifactId: "tides", parts: [{ kind: "text", text }] },
    }),
    answer: () => taggedMessage(ANSWER),
  },
};

/**
 * `flags` is what the agent really does. `lie` rewrites only the card that it serves; `verbatim` serves that past the SDK's handler.
 * `compat` makes a 1.x agent speak 0.3 too. With `token`, callers who bear it get the extended card.
 * With `guarded`, all others get 401 on HTTP calls. `tls` is a certificate for its gRPC port.
 * With a `behaviour` it answers with a task. A slow one stops halfway until `resumed` settles.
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
  behaviour,
  resumed,
} = {}) {
  const sdk = SDKS[version];
  const app = express();
  const http = await onLoopback(createServer(app));
  const grpcServer = new Server();
  const grpcPort = await promisify(grpcServer.bindAsync.bind(grpcServer))(
    "127.0.0.1:0",
    tls
      ? ServerCredentials.createSsl(
          tls.ca ? Buffer.from(tls.ca) : null,
          [{ cert_chain: Buffer.from(tls.cert), private_key: Buffer.from(tls.key) }],
          tls.ca !== undefined,
        )
      : ServerCredentials.createInsecure(),
  );
  const addresses = [
    ["JSONRPC", `${http.url}/rpc`],
    ["HTTP+JSON", `${http.url}/rest`],
    ["GRPC", `127.0.0.1:${grpcPort}`],
  ];
  const card = JSON.parse(JSON.stringify(sdk.card(addresses, { flags, compat, tenant })));

  const activity = { executions: 0, savedTasks: 0 };
  const store = behaviour
    ? new sdk.server.InMemoryTaskStore()
    : { load: async () => undefined, save: async () => activity.savedTasks++ };
  const executor = {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      activity.executions++;
      const ids = { taskId, contextId };
      bus.publish(behaviour ? sdk.task(ids, task) : sdk.answer());
      await BEHAVIOURS[behaviour]?.({
        status: (state, text) => bus.publish(sdk.status(ids, state, text)),
        chunk: (text, append) => bus.publish(sdk.chunk(ids, text, append)),
        reply: task && sdk.textOf(userMessage),
        resumed: resumed ?? sleep(50),
      });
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

/** Holds a slow agent halfway until `resume` is called. */
export function pause() {
  let resume;
  return { resumed: new Promise((resolve) => (resume = resolve)), resume };
}
