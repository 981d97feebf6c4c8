import { createPrivateKey, createPublicKey, randomUUID } from "node:crypto";
import * as sdk from "@a2a-js/sdk";
import { ClientFactory, ClientFactoryOptions, DefaultAgentCardResolver } from "@a2a-js/sdk/client";
import * as server from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import type { Json } from "../../src/core/json/value.ts";
import type { BuiltClient, Commands } from "../contract.ts";
import { entriesOf, eventsOf, itemsOf, keysOf, listen } from "./program.ts";

export const commands: Commands = {
  async read({ url }) {
    let built: BuiltClient | undefined;
    const transports = ClientFactoryOptions.default.transports.map((factory) => ({
      protocolName: factory.protocolName,
      create(chosenUrl: string, card: sdk.AgentCard) {
        built = describeClient(card, chosenUrl, factory.protocolName);
        return factory.create(chosenUrl, card);
      },
    }));
    await new ClientFactory({ transports }).createFromUrl(url);
    return built!;
  },

  async sign({ card, key, alg, kid, parsed }) {
    const signer = sdk.generateAgentCardSignature(createPrivateKey(key), { alg, kid, typ: "JOSE" });
    const { signatures } = await signer(parsed ? sdk.AgentCard.fromJSON(JSON.parse(card)) : JSON.parse(card));
    return { signature: signatures.at(-1)! };
  },

  async verify({ url, key, parsed }) {
    const card = parsed ? await new DefaultAgentCardResolver().resolve(url) : await fetchJson(url);
    await sdk.verifyAgentCardSignature(async () => createPublicKey(key))(card);
    return {};
  },

  async serve({ card, publicCard, steps, compat = false, push, extended }) {
    const { app, url } = await listen();
    const parse = (text: string): sdk.AgentCard => sdk.AgentCard.fromJSON(JSON.parse(text.replaceAll("$BASE", url)));
    const executor: server.AgentExecutor = {
      async execute({ taskId, contextId, userMessage }, bus) {
        const text = String(userMessage.parts[0]?.content?.value);
        for await (const event of eventsOf(steps, taskId, contextId, text)) bus.publish(parseEvent(event));
        bus.finished();
      },
      async cancelTask() {},
    };
    const requestHandler = new server.DefaultRequestHandler(
      parse(card),
      new server.InMemoryTaskStore(),
      executor,
      undefined,
      push ? new server.InMemoryPushNotificationStore() : undefined,
      undefined,
      extended ? parse(card) : undefined,
    );
    const options = { requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat: { enabled: compat } };
    const served = parse(publicCard);
    app.use(`/${sdk.AGENT_CARD_PATH}`, agentCardHandler({ ...options, agentCardProvider: async () => served }));
    app.use("/rpc", jsonRpcHandler(options));
    app.use("/rest", restHandler(options));
    return { url };
  },

  async call({ url, text, plain }) {
    const client = await new ClientFactory().createFromUrl(url);
    const message = { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text }] };
    const request = sdk.SendMessageRequest.fromJSON({ message });
    const replies: unknown[] = [];
    if (plain) {
      const reply = await client.sendMessage(request);
      replies.push("messageId" in reply ? { message: sdk.Message.toJSON(reply) } : { task: sdk.Task.toJSON(reply) });
    } else for await (const event of client.sendMessageStream(request)) replies.push(sdk.StreamResponse.toJSON(event));
    return { replies: replies as Json[] };
  },
};

async function fetchJson(url: string): Promise<sdk.AgentCard> {
  return (await fetch(new URL(sdk.AGENT_CARD_PATH, url), { headers: { "A2A-Version": "1.0" } })).json();
}

function describeClient(card: sdk.AgentCard, url: string, binding: string): BuiltClient {
  // The transport is given only an address, so the entry is the best one that has it.
  const entries = card.supportedInterfaces.filter(
    (entry) => entry.url === url && entry.protocolBinding.toUpperCase() === binding,
  );
  const versions = entries.map(({ protocolVersion }) => protocolVersion);
  const speaks = sdk.A2A_PROTOCOL_VERSION;
  return {
    url,
    binding,
    listed: versions.includes(speaks) ? speaks : String(versions[0] ?? ""),
    speaks,
    schemes: entriesOf(card.securitySchemes).flatMap(([name, scheme]) => (scheme?.scheme?.$case ? [name] : [])),
    requirements: itemsOf(card.securityRequirements).map((requirement) => keysOf(requirement?.schemes)),
  };
}

function parseEvent(json: string): server.AgentExecutionEvent {
  const payload = sdk.StreamResponse.fromJSON(JSON.parse(json)).payload!;
  switch (payload.$case) {
    case "task":
      return server.AgentEvent.task(payload.value);
    case "message":
      return server.AgentEvent.message(payload.value);
    case "statusUpdate":
      return server.AgentEvent.statusUpdate(payload.value);
    case "artifactUpdate":
      return server.AgentEvent.artifactUpdate(payload.value);
  }
}
