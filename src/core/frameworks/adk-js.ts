import { fixedErrorCodes, type Framework, js, cannotSpeak1, SAVE_CARD, WRONG_ADDRESS } from "./framework.ts";
import { hasModelSkill, hasPath } from "./marks.ts";

const WRITTEN_CARD = js(`import { toA2a } from "@google/adk";

const app = await toA2a(agent, {
  agentCard: {
    name: agent.name,
    description: agent.description,
    version: "1.0.0",
    protocolVersion: "0.3.0",
    url: \`\${PUBLIC_URL}/jsonrpc\`,
    preferredTransport: "JSONRPC",
    capabilities: { streaming: true },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [{ id: "ask", name: "Ask", description: agent.description, tags: ["chat"] }],
  },
  allowUnauthenticated: true, // Or keep your \`authentication\`, and declare it in the card.
});`);

const SAVED_CARD = js(`import { toA2a } from "@google/adk";

const app = await toA2a(agent, {
  agentCard: "agent-card.json",
  allowUnauthenticated: true, // Or keep your \`authentication\`, and declare it in the card.
});`);

export const ADK_JS: Framework = {
  id: "adk-js",
  name: "ADK for JS",
  release: "@google/adk 2.0.0",
  language: "js",
  marks: "Its first skill is named `model` and tagged `llm`, and its addresses end in `/jsonrpc` and `/rest`.",
  recognises: (card) => hasModelSkill(card) && hasPath(card, /\/jsonrpc$/) && hasPath(card, /\/rest$/),
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("ADK for JS"),
  knownFaults: [
    {
      faults: ["published-prompt"],
      remedy: "ADK copies the agent's `instruction` into the card. Give `toA2a` an `agentCard` of your own.",
      code: WRITTEN_CARD,
    },
    {
      faults: ["media-type"],
      remedy: "ADK has no option for the modes. Give `toA2a` an `agentCard` of your own.",
      code: WRITTEN_CARD,
    },
    {
      faults: WRONG_ADDRESS,
      remedy: "Give `toA2a` the public `host`, `port` and `protocol`, or an `agentCard` with the address.",
      code: WRITTEN_CARD,
    },
    fixedErrorCodes("ADK"),
  ],
  ownCard: { remedy: `${SAVE_CARD}, and give its path to \`toA2a\` as \`agentCard\`.`, code: SAVED_CARD },
};
