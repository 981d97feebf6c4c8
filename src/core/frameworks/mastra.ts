import { fixedErrorCodes, type Framework, js, SAVE_CARD, WRONG_ADDRESS } from "./framework.ts";
import { hasPath } from "./marks.ts";

const serving = (route: string): string =>
  js(`import { MastraServer } from "@mastra/express";
import { InMemoryTaskStore } from "@mastra/server/a2a/store";
import express from "express";

const app = express().use(express.json());
const cardPaths = ["/.well-known/agent-card.json", \`/api/.well-known/\${agent.id}/agent-card.json\`];
${route}
await new MastraServer({ app, mastra, taskStore: new InMemoryTaskStore() }).init();`);

const WRITTEN_CARD = serving(`const url = \`\${PUBLIC_URL}/api/a2a/\${agent.id}\`;
const card = {
  name: agent.name,
  description: agent.getDescription(),
  version: "1.0.0",
  supportedInterfaces: ["1.0", "0.3"].map((protocolVersion) => ({ url, protocolBinding: "JSONRPC", protocolVersion })),
  url,
  preferredTransport: "JSONRPC",
  protocolVersion: "0.3.0",
  capabilities: { streaming: true, pushNotifications: true },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "ask", name: "Ask", description: agent.getDescription(), tags: ["chat"] }],
};
app.get(cardPaths, (request, response) => response.json(card));`);

const SAVED_CARD = serving(
  'app.get(cardPaths, (request, response) => response.sendFile("agent-card.json", { root: "." }));',
);

export const MASTRA: Framework = {
  id: "mastra",
  name: "Mastra",
  release: "@mastra/server 1.68.0",
  language: "js",
  marks: "Its provider is Mastra at mastra.ai, and its address has `/a2a/` before the agent's id.",
  recognises(card) {
    const provider = card.root.at("provider");
    return (
      provider.at("organization").value === "Mastra" &&
      provider.at("url").value === "https://mastra.ai" &&
      hasPath(card, /\/a2a\/[^/]+$/)
    );
  },
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["1.0", "0.3"],
    remedy:
      "Mastra speaks both versions, but gives each caller a card in one layout. Serve a card of your own for both, with 1.0 first.",
    code: WRITTEN_CARD,
  },
  knownFaults: [
    {
      faults: ["published-prompt"],
      remedy:
        "Mastra publishes the agent's `instructions`, and has no option against that. Give the agent a `description`, and serve a card of your own in place of Mastra's.",
      code: WRITTEN_CARD,
    },
    {
      faults: [
        "preferred-transport",
        "interface-order",
        "rest-card-path",
        "client-discovery",
        "missing-vary",
        "missing-field:skills",
        "empty-value:skills",
      ],
      remedy: "Mastra has no option for its card. Serve one of your own, at the standard path too.",
      code: WRITTEN_CARD,
    },
    {
      faults: WRONG_ADDRESS,
      remedy: "Mastra takes the address from each request. Have the proxy send `Host` and `X-Forwarded-Proto`.",
    },
    fixedErrorCodes("Mastra"),
  ],
  ownCard: { remedy: `${SAVE_CARD}, and serve it from a route that comes before Mastra's.`, code: SAVED_CARD },
};
