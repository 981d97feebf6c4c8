import { randomUUID } from "node:crypto";
import { AGENT_CARD_PATH, type AgentCard, type Message, type SecurityScheme } from "a2a-sdk-0.3";
import { ClientFactory, ClientFactoryOptions } from "a2a-sdk-0.3/client";
import * as server from "a2a-sdk-0.3/server";
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from "a2a-sdk-0.3/server/express";
import type { Json } from "../../src/core/json/value.ts";
import type { BuiltClient, Commands } from "../contract.ts";
import { entriesOf, eventsOf, isObject, itemsOf, keysOf, listen } from "./program.ts";

/** This release has no signing code. */
export const commands: Omit<Commands, "sign" | "verify"> = {
  async read({ url }) {
    let built: BuiltClient | undefined;
    const transports = ClientFactoryOptions.default.transports.map((factory) => ({
      protocolName: factory.protocolName,
      create(chosenUrl: string, card: AgentCard) {
        built = describeClient(card, chosenUrl, factory.protocolName);
        return factory.create(chosenUrl, card);
      },
    }));
    await new ClientFactory({ transports }).createFromUrl(url);
    return built!;
  },

  async serve({ card, publicCard, steps, push, extended }) {
    const { app, url } = await listen();
    const parse = (text: string): AgentCard => JSON.parse(text.replaceAll("$BASE", url));
    const executor: server.AgentExecutor = {
      async execute({ taskId, contextId, userMessage: { parts } }, bus) {
        const text = parts[0]?.kind === "text" ? parts[0].text : "";
        for await (const event of eventsOf(steps, taskId, contextId, text)) bus.publish(JSON.parse(event));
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
    const options = { requestHandler, userBuilder: UserBuilder.noAuthentication };
    const served = parse(publicCard);
    app.use(`/${AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: async () => served }));
    app.use("/rpc", jsonRpcHandler(options));
    app.use("/rest", restHandler(options));
    return { url };
  },

  async call({ url, text, plain }) {
    const client = await new ClientFactory().createFromUrl(url);
    const parts = [{ kind: "text" as const, text }];
    const message: Message = { kind: "message", messageId: randomUUID(), role: "user", parts };
    const replies: unknown[] = [];
    if (plain) replies.push(await client.sendMessage({ message }));
    else for await (const event of client.sendMessageStream({ message })) replies.push(event);
    return { replies: replies as Json[] };
  },
};

const KINDS: unknown[] = ["apiKey", "http", "oauth2", "openIdConnect", "mutualTLS"];

const isKnown = (scheme: SecurityScheme): boolean =>
  isObject(scheme) && KINDS.includes(scheme.type) && (scheme.type !== "apiKey" || "in" in scheme);

function describeClient(card: AgentCard, url: string, binding: string): BuiltClient {
  return {
    url,
    binding,
    listed: String(card.protocolVersion ?? ""),
    speaks: "0.3",
    schemes: entriesOf(card.securitySchemes).flatMap(([name, scheme]) => (isKnown(scheme) ? [name] : [])),
    requirements: itemsOf(card.security).map(keysOf),
  };
}
