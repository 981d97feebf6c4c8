import { WELL_KNOWN } from "../agent/http.ts";
import type { Card } from "../card/card.ts";
import { added, diff } from "./diff.ts";
import {
  ADDRESS_IN_SAVED_CARD,
  fixedErrorCodes,
  type Framework,
  type FrameworkRemedy,
  WRONG_ADDRESS,
} from "./framework.ts";
import { hasPath } from "./marks.ts";
import { literal, pathOf, skillFieldsOf } from "./values.ts";

const ADAPTER = " new MastraServer(…";

const cardPathOf = (card: Card): string =>
  literal(pathOf(card).replace(/\/a2a(\/[^/]+)$/, "/.well-known$1/agent-card.json"), "YOUR_PATH");

/** Mastra asks for sign-in at its card too, if the user has set any, so the new route does the same. */
const withSavedCard = (card: Card): string =>
  diff(
    added(`import { readFileSync } from "node:fs";
import { createAuthMiddleware } from "@mastra/express";`),
    [
      '+const savedCard = JSON.parse(readFileSync("agent-card.json", "utf8"));',
      ...(card.skills.length === 0 ? [`+savedCard.skills = [{ ${skillFieldsOf(card, ": ")} }];`] : []),
      `+app.get(${cardPathOf(card)}, createAuthMiddleware({ mastra }), (_, response) => response.json(savedCard));`,
      ADAPTER,
    ].join("\n"),
  );

const servingSavedCard = (cause: string): FrameworkRemedy => ({
  remedy: `${cause} Serve the repaired card from a route that comes before Mastra's. The code is for the Express adapter.`,
  savedCard: "save-card-for-both",
  code: withSavedCard,
});

const OWN_CARD = servingSavedCard("Mastra has no option for its card.");

/** Its provider is Mastra at mastra.ai, and its address has `/a2a/` before the agent's id. */
export const MASTRA: Framework = {
  id: "mastra",
  name: "Mastra",
  release: "@mastra/server 1.82.0",
  language: "js",
  recognises(card) {
    const provider = card.root.at("provider");
    return (
      provider.at("organization").value === "Mastra" &&
      provider.at("url").value === "https://mastra.ai" &&
      hasPath(card, /\/a2a\/[^/]+$/)
    );
  },
  // Mastra writes each card in one layout, and the card that its remedy saves has both.
  promptsIn: ({ root, isHybrid }) => (isHybrid ? [] : [{ owner: root }]),
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["1.0", "0.3"],
    ...servingSavedCard("Mastra speaks both versions, but gives each caller a card in one layout."),
  },
  knownFaults: [
    { faults: ["published-prompt"], ...servingSavedCard("Mastra uses the agent's `instructions` as its description.") },
    {
      faults: ["preferred-transport", "interface-order", "missing-vary", "missing-field:skills", "empty-value:skills"],
      ...OWN_CARD,
    },
    {
      faults: ["rest-card-path", "client-discovery"],
      remedy: "Pass requests for the standard path on to Mastra's. The code is for the Express adapter.",
      code: (card) =>
        `+app.get("${WELL_KNOWN}", (request, response) =>\n+  app(Object.assign(request, { url: ${cardPathOf(card)} }), response),\n+);\n${ADAPTER}`,
    },
    {
      ...WRONG_ADDRESS,
      remedy: `Mastra takes the address from each request. Have the proxy send \`Host\` and \`X-Forwarded-Proto\`. ${ADDRESS_IN_SAVED_CARD}`,
    },
    fixedErrorCodes("Mastra"),
  ],
  ownCard: OWN_CARD,
};
