import type { Card } from "../card/card.ts";
import { addressOptionsOf, hasJsPaths, hasRootSkill } from "./adk.ts";
import { withOptions } from "./diff.ts";
import {
  ADDRESS_IN_SAVED_CARD,
  cannotSpeak1,
  fixedErrorCodes,
  type Framework,
  type FrameworkRemedy,
  type PublishedPrompt,
  WRONG_ADDRESS,
} from "./framework.ts";
import { YOUR_DESCRIPTION } from "./values.ts";

const TO_A2A = "toA2a(…, {";
const MOST_SUB_AGENTS = 100;

const servingSavedCard = (cause: string): FrameworkRemedy => ({
  remedy: `${cause} Give \`toA2a\` the repaired card as \`agentCard\`.`,
  savedCard: "save-repaired-card",
  code: () => withOptions(TO_A2A, { agentCard: '"agent-card.json"' }),
});

/** Each agent with a model gets a skill that holds the agent's description, and then its instruction. */
function promptsIn({ root, skills }: Card): PublishedPrompt[] {
  // A workflow lists the descriptions of its sub-agents.
  const list = skills.find((skill) => skill.at("name").value === "sub-agents")?.at("description").text ?? "";
  const described = root.at("description").text;
  const descriptions = ["An LLM-based agent", ...list.replace("Orchestrates: ", "").split("; ", MOST_SUB_AGENTS)];
  return skills.flatMap((owner): PublishedPrompt | [] => {
    const [name = "", text = ""] = [owner.at("name").text, owner.at("description").text];
    if (!owner.at("tags").texts.includes("llm") || !/(^|: )model$/.test(name) || descriptions.includes(text)) return [];
    if (name === "model") return described ? [] : { owner, alsoSet: [root.at("description"), YOUR_DESCRIPTION] };
    const description = descriptions.find((each) => text.startsWith(`${each} `));
    return description
      ? { owner, start: description.length }
      : { owner, alsoSet: [owner.at("name"), name.replace(/: model$/, "")] };
  });
}

/**
 * Its first skill has the agent's name as its id, is named `model`, `workflow` or `custom`, and is tagged with the
 * kind of agent. Its addresses end in `/jsonrpc` and `/rest`.
 */
export const ADK_JS: Framework = {
  id: "adk-js",
  name: "ADK for JS",
  release: "@google/adk 2.0.0",
  language: "js",
  recognises: (card) => hasRootSkill(card) && hasJsPaths(card),
  promptsIn,
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("ADK for JS"),
  knownFaults: [
    { faults: ["published-prompt"], ...servingSavedCard("ADK copies each agent's `instruction` into the card.") },
    { faults: ["media-type"], ...servingSavedCard("ADK has no option for the modes.") },
    {
      ...WRONG_ADDRESS,
      remedy: `Give \`toA2a\` the public \`protocol\`, \`host\` and \`port\`. ${ADDRESS_IN_SAVED_CARD}`,
      code: (card) => withOptions(TO_A2A, addressOptionsOf(card)),
    },
    fixedErrorCodes("ADK"),
  ],
  ownCard: servingSavedCard("ADK writes the card itself."),
  client: {
    className: "RemoteA2AAgent",
    sdk: "js-0.3",
    refuses: { "no-capabilities": null },
    misses: { history: null },
    alsoFailsOn: ["wrapped", "untagged"],
  },
};
