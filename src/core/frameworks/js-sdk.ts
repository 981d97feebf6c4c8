import type { Card } from "../card/card.ts";
import { type Framework, js } from "./framework.ts";
import { isListOf } from "./marks.ts";

const BOTH_VERSIONS = js(`import { AgentCard } from "@a2a-js/sdk";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

const url = \`\${PUBLIC_URL}/a2a\`;
card.supportedInterfaces = ["1.0", "0.3"].map((protocolVersion) => ({ url, protocolBinding: "JSONRPC", protocolVersion }));
const served = { ...AgentCard.toJSON(card), url, preferredTransport: "JSONRPC", protocolVersion: "0.3.0" };
const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
const legacyCompat = { enabled: true };
const userBuilder = UserBuilder.noAuthentication; // Keep your own, if callers sign in.
const app = express()
  .get("/.well-known/agent-card.json", (request, response) => response.json(served))
  .use("/a2a", jsonRpcHandler({ requestHandler, userBuilder, legacyCompat }));`);

const WIRE_FORM = js(`import { AgentCard } from "@a2a-js/sdk";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
const userBuilder = UserBuilder.noAuthentication; // Keep your own, if callers sign in.
const app = express()
  .get("/.well-known/agent-card.json", (request, response) => response.json(AgentCard.toJSON(card)))
  .use("/a2a", jsonRpcHandler({ requestHandler, userBuilder }));`);

const hasSdkObjectScheme = ({ schemes }: Card): boolean =>
  schemes.some(({ place }) => place.at("scheme").at("$case").exists);

/** Only for a card without schemes: with schemes in wire form, any protobuf printer could have written the defaults. */
const hasEmptyDefaults = ({ root, interfaces, schemes }: Card): boolean =>
  schemes.length === 0 &&
  isListOf(root.at("signatures")) &&
  interfaces.some(({ place }) => place.at("tenant").value === "");

export const JS_SDK: Framework = {
  id: "js-sdk",
  name: "the JS SDK",
  release: "@a2a-js/sdk 1.3.0",
  language: "js",
  marks:
    "Its schemes have a `$case`, or it has no scheme and writes an empty `tenant` and an empty list of signatures.",
  recognises: (card) => hasSdkObjectScheme(card) || hasEmptyDefaults(card),
  speaks: ["1.0"],
  otherVersion: {
    versions: ["0.3"],
    remedy:
      "The server must speak 0.3. Give its handlers `legacyCompat: { enabled: true }`, and then list a second interface for 0.3.",
    code: BOTH_VERSIONS,
  },
  knownFaults: [
    {
      faults: ["scheme-shape"],
      remedy:
        "`agentCardHandler` serves the typed card as it is. Serve `AgentCard.toJSON(card)` from a route of your own.",
      code: WIRE_FORM,
    },
  ],
};
