import { type Framework, js, cannotSpeak1 } from "./framework.ts";
import { hasPath, keyOrderOf, isListOf } from "./marks.ts";

const SUBCLASS = js(`import { A2AServer } from "@voltagent/a2a-server";

class Server extends A2AServer {
  getAgentCard(agentId, context) {
    const card = super.getAgentCard(agentId, context);
    return {
      ...card,
      description: "Tells the time of high tide for a named harbour.",
      protocolVersion: "0.3.0",
      preferredTransport: "JSONRPC",
      capabilities: { streaming: false },
      defaultInputModes: ["text/plain"],
      defaultOutputModes: ["text/plain"],
      skills: [{ id: "high-tide", name: "High tide", description: "Gives a harbour's high tide.", tags: ["tides"] }],
    };
  }
}

// Give these to VoltAgent as \`a2aServers\`, and to \`honoServer\` as \`configureApp\`.
const a2aServers = { tides: new Server({ name: agent.id, version: "1.0.0" }) };
const configureApp = (app) =>
  app.get("/.well-known/agent-card.json", () => app.request(\`\${PUBLIC_URL}/.well-known/\${agent.id}/agent-card.json\`));`);

export const VOLTAGENT: Framework = {
  id: "voltagent",
  name: "VoltAgent",
  release: "@voltagent/a2a-server 2.0.3",
  language: "js",
  marks: "It has no `protocolVersion`, its address is `/a2a/` and the card's name, and its flags and modes never vary.",
  recognises(card) {
    const { root } = card;
    return (
      !root.at("protocolVersion").exists &&
      keyOrderOf(root.at("capabilities")) === "streaming,pushNotifications,stateTransitionHistory" &&
      isListOf(root.at("defaultInputModes"), "text") &&
      isListOf(root.at("defaultOutputModes"), "text") &&
      hasPath(card, /^\/a2a\/[^/]+$/) &&
      root.at("url").text?.endsWith(`/${root.at("name").text}`) === true
    );
  },
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("VoltAgent"),
  knownFaults: [
    {
      faults: [
        "older-layout",
        "live-version",
        "media-type",
        "empty-value:skills",
        "missing-field:description",
        "published-prompt",
      ],
      remedy: "VoltAgent has no option for this. Override `getAgentCard` in a subclass of `A2AServer`.",
      code: SUBCLASS,
    },
    {
      faults: ["reply-flaw:stray-bytes", "reply-flaw:late-task", "test-message:stray-bytes"],
      remedy:
        "VoltAgent has no setting that mends its stream. Override `getAgentCard` to say `streaming: false`, so that clients use the plain call.",
      code: SUBCLASS,
    },
    {
      faults: ["rest-card-path", "client-discovery"],
      remedy: "Add a route for the standard path in `configureApp`.",
      code: SUBCLASS,
    },
    {
      faults: ["reply-flaw:untagged"],
      remedy: "VoltAgent leaves `kind` out of its results, and has no setting for that.",
    },
  ],
};
