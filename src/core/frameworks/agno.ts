import { fixedErrorCodes, type Framework, cannotSpeak1, python } from "./framework.ts";
import { firstSkillOf, isListOf } from "./marks.ts";

const WRITTEN_CARD = python(`from agno.os import AgentOS

app = AgentOS(agents=[agent], a2a_interface=True, telemetry=False).get_app()


@app.get("/.well-known/agent-card.json")
def agent_card():
    return {
        "name": agent.name,
        "description": agent.description,
        "version": "1.0.0",
        "protocolVersion": "0.3.0",
        "url": f"{PUBLIC_URL}/a2a",
        "preferredTransport": "JSONRPC",
        "capabilities": {"streaming": False},
        "defaultInputModes": ["text/plain"],
        "defaultOutputModes": ["text/plain"],
        "skills": [{"id": "ask", "name": "Ask", "description": agent.description, "tags": ["chat"]}],
    }


@app.middleware("http")
async def one_address(request, call_next):
    if request.scope["path"] == "/a2a":
        request.scope["path"] = f"/a2a/agents/{agent.id}/v1/message:send"
    return await call_next(request)`);

export const AGNO: Framework = {
  id: "agno",
  name: "Agno",
  release: "agno 3.1.10",
  language: "python",
  marks: "Its skill is tagged `agno`, and has the examples `search` and `ok`.",
  recognises(card) {
    const skill = firstSkillOf(card);
    return isListOf(skill.at("tags"), "agno") && isListOf(skill.at("examples"), "search", "ok");
  },
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Agno"),
  knownFaults: [
    {
      faults: ["endpoint-is-operation", "reply-flaw", "test-message:content-after-message"],
      remedy:
        "Agno's address takes only streams, which Python clients cannot read. Serve a card of your own with `streaming: false`, whose address leads to `message:send`.",
      code: WRITTEN_CARD,
    },
    {
      faults: ["null-value", "media-type", "client-discovery"],
      remedy: "In Agno that takes a card of your own, served at the standard path.",
      code: WRITTEN_CARD,
    },
    fixedErrorCodes("Agno"),
  ],
};
