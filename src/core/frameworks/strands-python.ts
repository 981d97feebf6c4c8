import { WELL_KNOWN } from "../agent/http.ts";
import { added, diff, withArguments } from "./diff.ts";
import { cannotSpeak1, type Framework, WRONG_ADDRESS } from "./framework.ts";
import { pathOf, publicUrlOf, skillFieldsOf } from "./values.ts";

const SERVER = "A2AServer(";

/** The context shows the factory, because `agent` is deprecated and shares one agent between callers. */
const withServerArguments = (values: Record<string, string>): string =>
  withArguments(SERVER, values).replace("\n", "\n     agent_factory=…,\n");

/** It leaves no mark that other cards lack, so you have to name it. */
export const STRANDS_PYTHON: Framework = {
  id: "strands-python",
  name: "Strands for Python",
  release: "strands-agents 1.70.0",
  language: "python",
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Strands"),
  knownFaults: [
    {
      faults: ["media-type:defaultInputModes", "media-type:defaultOutputModes"],
      remedy: "Strands has no option for the modes. Override `public_agent_card`.",
      code: () => `${added(`class PlainTextA2AServer(A2AServer):
    @property
    def public_agent_card(self):
        modes = {"default_input_modes": ["text/plain"], "default_output_modes": ["text/plain"]}
        return super().public_agent_card.model_copy(update=modes)
`)}
-${SERVER}
+PlainText${SERVER}
     agent_factory=…,`,
    },
    {
      faults: ["empty-value:tags"],
      remedy: "Strands makes a skill with no tags of each tool. Set `agent_skills` before you make the app.",
      code: () => ` server = …${SERVER}
     agent_factory=…,
     …
 )
+server.agent_skills = [skill.model_copy(update={"tags": skill.tags or [skill.name]}) for skill in server.agent_skills]`,
    },
    {
      faults: ["empty-value:skills"],
      remedy: "Strands makes skills only of tools. Give `A2AServer` your own `skills`.",
      code: (card) =>
        diff(
          added("from a2a.types import AgentSkill"),
          withServerArguments({ skills: `[AgentSkill(${skillFieldsOf(card, "=")})]` }),
        ),
    },
    {
      ...WRONG_ADDRESS,
      remedy: "Strands writes `host` and `port` into the card, even 0.0.0.0. Give `A2AServer` the `http_url`.",
      code: (card) => withServerArguments({ http_url: publicUrlOf(card) }),
    },
    {
      faults: ["live-interface"],
      when: (card) =>
        card.origin !== undefined && new URL(card.origin.url).pathname !== WELL_KNOWN && pathOf(card) === "",
      remedy:
        "If a proxy or your own app puts a path in front of Strands, give `A2AServer` the whole address as `http_url`, and `serve_at_root=True`.",
    },
    {
      faults: ["undeclared-sign-in"],
      remedy:
        "Strands has no option for that. Override `public_agent_card`, and set `security_schemes` and `security` in the card that it returns.",
    },
  ],
  client: {
    className: "A2AAgent",
    sdk: "python-0.3",
    httpJsonOption: 'client_config=ClientConfig(supported_transports=["HTTP+JSON"])',
    timeout: 300,
    misses: {
      progress: "Its callers find those words in the events of `stream_async`.",
      history: null,
      "not-text": null,
      "followed-by-remark": "Its callers find the artifact in the events of `stream_async`.",
    },
    alsoFailsOn: ["append-to-nothing"],
  },
};
