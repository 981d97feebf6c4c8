import { WELL_KNOWN } from "../agent/http.ts";
import { addressOptionsOf, hasJsPaths, hasRootSkill } from "./adk.ts";
import { withArguments } from "./diff.ts";
import { ADDRESS_IN_SAVED_CARD, type Framework, WRONG_ADDRESS } from "./framework.ts";

const withSavedCard = (): string => withArguments("to_a2a(", { agent_card: '"agent-card.json"' });

const GIVE_CARD = "Its callers can give `agent_card` the card as a file or an `AgentCard`, which skips this check.";

/**
 * Its first skill has the agent's name as its id, is named `model`, `workflow` or `custom`, and is tagged with the
 * kind of agent. Its version is 0.0.1, and it lacks the two addresses of ADK for JS.
 */
export const ADK_PYTHON: Framework = {
  id: "adk-python",
  name: "ADK for Python",
  release: "google-adk 2.17.1",
  language: "python",
  recognises: (card) => hasRootSkill(card) && card.root.at("version").value === "0.0.1" && !hasJsPaths(card),
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["0.3"],
    remedy: "The server speaks 0.3 too, but ADK lists only 1.0. Give `to_a2a` an `agent_card` that lists both.",
    savedCard: "save-card-for-both",
    code: withSavedCard,
  },
  knownFaults: [
    {
      ...WRONG_ADDRESS,
      remedy: `\`to_a2a\` does not know where it listens, and assumes localhost:8000. Give it the public \`protocol\`, \`host\` and \`port\`. ${ADDRESS_IN_SAVED_CARD}`,
      code: (card) => withArguments("to_a2a(", addressOptionsOf(card)),
    },
    {
      faults: ["undeclared-sign-in"],
      when: ({ requiredSchemes }) => requiredSchemes.length > 0,
      remedy: "`to_a2a` can require sign-in only of skills. Give it an `agent_card` with the requirement at the top.",
    },
  ],
  ownCard: {
    remedy: "ADK writes the card itself. Give `to_a2a` the repaired card as `agent_card`.",
    savedCard: "save-repaired-card",
    code: withSavedCard,
  },
  client: {
    className: "RemoteA2aAgent",
    sdk: "python-1",
    cardAddress: (given) => (/^https?:\/\/[^/]+$/.test(given) ? given + WELL_KNOWN : given.replace(/[?#].*/, "")),
    sendsVersion: true,
    bindings: ["JSONRPC", "HTTP+JSON"],
    timeout: 600,
    refuses: { "plain-http": GIVE_CARD, "other-origin": GIVE_CARD },
    misses: { progress: "Its callers find those words in the parts that are marked as `thought`.", "not-text": null },
    alsoFailsOn: ["append-to-nothing", "message-after-event", "after-the-end"],
  },
};
