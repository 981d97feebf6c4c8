import { type Framework, python, SAVE_CARD, WRONG_ADDRESS } from "./framework.ts";
import { hasModelSkill, hasPath } from "./marks.ts";

const BUILT_CARD = python(`import asyncio

from a2a.types import AgentInterface
from google.adk.a2a.utils.agent_card_builder import AgentCardBuilder
from google.adk.a2a.utils.agent_to_a2a import to_a2a

card = asyncio.run(AgentCardBuilder(agent=agent, rpc_url=PUBLIC_URL).build())
card.supported_interfaces.append(
    AgentInterface(url=PUBLIC_URL, protocol_binding="JSONRPC", protocol_version="0.3")
)
app = to_a2a(agent, agent_card=card)`);

const SAVED_CARD = python(`from google.adk.a2a.utils.agent_to_a2a import to_a2a

app = to_a2a(agent, agent_card="agent-card.json")`);

export const ADK_PYTHON: Framework = {
  id: "adk-python",
  name: "ADK for Python",
  release: "google-adk 2.17.1",
  language: "python",
  marks: "Its first skill is named `model` and tagged `llm`, its version is 0.0.1, and no address ends in `/jsonrpc`.",
  recognises: (card) =>
    hasModelSkill(card) && card.root.at("version").value === "0.0.1" && !hasPath(card, /\/jsonrpc$/),
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["0.3"],
    remedy: "The server speaks 0.3 too, but ADK lists only 1.0. Give `to_a2a` an `agent_card` that lists both.",
    code: BUILT_CARD,
  },
  knownFaults: [
    {
      faults: WRONG_ADDRESS,
      remedy:
        "`to_a2a` does not know where it listens, and assumes localhost:8000. Give it the public `host`, `port` and `protocol`, or an `agent_card` with the address.",
      code: BUILT_CARD,
    },
  ],
  ownCard: { remedy: `${SAVE_CARD}, and give its path to \`to_a2a\` as \`agent_card\`.`, code: SAVED_CARD },
};
