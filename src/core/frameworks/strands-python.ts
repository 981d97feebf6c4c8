import { type Framework, cannotSpeak1, python, SAVE_CARD, WRONG_ADDRESS } from "./framework.ts";

const OPTIONS = python(`from a2a.types import AgentCard, AgentSkill
from strands.multiagent.a2a import A2AServer


class Server(A2AServer):
    @property
    def public_agent_card(self) -> AgentCard:
        modes = {"default_input_modes": ["text/plain"], "default_output_modes": ["text/plain"]}
        return super().public_agent_card.model_copy(update=modes)


skill = AgentSkill(id="high-tide", name="High tide", description="Gives a harbour's next high tide.", tags=["tides"])
server = Server(agent, http_url=PUBLIC_URL, skills=[skill], version="1.0.0", enable_a2a_compliant_streaming=True)
app = server.to_starlette_app()`);

const SAVED_CARD = python(`from pathlib import Path

from a2a.types import AgentCard
from strands.multiagent.a2a import A2AServer


class Server(A2AServer):
    @property
    def public_agent_card(self) -> AgentCard:
        return AgentCard.model_validate_json(Path("agent-card.json").read_text())


app = Server(agent, enable_a2a_compliant_streaming=True).to_starlette_app()`);

export const STRANDS_PYTHON: Framework = {
  id: "strands-python",
  name: "Strands for Python",
  release: "strands-agents 1.70.0",
  language: "python",
  marks: "It leaves no mark that other cards lack, so you have to name it.",
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Strands"),
  knownFaults: [
    {
      faults: ["media-type"],
      remedy: "Strands has no option for the modes. Override `public_agent_card`.",
      code: OPTIONS,
    },
    {
      faults: ["empty-value:tags", "empty-value:skills"],
      remedy: "Strands makes a skill with no tags of each tool. Give `A2AServer` your own `skills`.",
      code: OPTIONS,
    },
    {
      faults: WRONG_ADDRESS,
      remedy: "Strands writes `host` and `port` into the card, even 0.0.0.0. Give `A2AServer` the `http_url`.",
      code: OPTIONS,
    },
  ],
  ownCard: { remedy: `${SAVE_CARD}, and return it from \`public_agent_card\`.`, code: SAVED_CARD },
};
