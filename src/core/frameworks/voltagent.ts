import { WELL_KNOWN } from "../agent/http.ts";
import type { Card } from "../card/card.ts";
import { added, inside, withOptions } from "./diff.ts";
import { cannotSpeak1, type Framework } from "./framework.ts";
import { hasPath, isListOf, keyOrderOf } from "./marks.ts";
import { DESCRIPTION, literal, pathOf, skillFieldsOf } from "./values.ts";

/** One edit mends the label, the modes and the flag, because no client gets an answer until all are mended. */
const withSubclass = (card: Card): string => `${added(`class MendedA2AServer extends A2AServer {
  getAgentCard(agentId, context) {
    const card = super.getAgentCard(agentId, context);
    return {
      ...card,
      protocolVersion: "0.3.0",
      preferredTransport: "JSONRPC",
      capabilities: { ...card.capabilities, streaming: false },
      defaultInputModes: ["text/plain"],
      defaultOutputModes: ["text/plain"],${card.skills.length === 0 ? `\n      skills: [{ ${skillFieldsOf(card, ": ")} }],` : ""}
    };
  }
}
`)}
-new A2AServer({
+new MendedA2AServer({`;

function withStandardPath(card: Card): string {
  const path = literal(pathOf(card).replace(/.*\/a2a(\/[^/]+)$/, "/.well-known$1/agent-card.json"), "YOUR_PATH");
  return inside("honoServer({", "  ", [
    "+configureApp: (app) =>",
    `+  app.get("${WELL_KNOWN}", ({ req }) => app.request(new URL(${path}, req.url), { headers: req.raw.headers })),`,
  ]);
}

/** It has no `protocolVersion`, its address is `/a2a/` and the card's name, and its flags and modes never vary. */
export const VOLTAGENT: Framework = {
  id: "voltagent",
  name: "VoltAgent",
  release: "@voltagent/a2a-server 2.0.3",
  language: "js",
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
      faults: ["older-layout", "live-version", "media-type", "empty-value:skills"],
      remedy: "VoltAgent has no option for this. Override `getAgentCard` in a subclass of `A2AServer`.",
      code: withSubclass,
    },
    {
      faults: ["missing-field:/description", "published-prompt:/description"],
      remedy: "VoltAgent describes an agent by its `purpose`. Say there what the agent does for a caller.",
      code: () => withOptions("new Agent({", { purpose: DESCRIPTION }),
    },
    {
      faults: ["reply-flaw:stray-bytes", "reply-flaw:late-task", "test-message:stray-bytes"],
      remedy:
        "VoltAgent has no setting that mends its stream. Override `getAgentCard` to say `streaming: false`, so that clients use the plain call.",
      code: withSubclass,
    },
    {
      faults: ["rest-card-path", "client-discovery"],
      remedy: "Add a route for the standard path in `configureApp`, beside any routes that you have there.",
      code: withStandardPath,
    },
    {
      faults: ["reply-flaw:untagged"],
      remedy: "VoltAgent leaves `kind` out of its results, and has no setting for that.",
    },
  ],
};
