import { WELL_KNOWN } from "../agent/http.ts";
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";
import { added, diff, withArguments } from "./diff.ts";
import { cannotSpeak1, type Framework, type PublishedPrompt, WRONG_ADDRESS } from "./framework.ts";
import { firstSkillOf, isListOf } from "./marks.ts";
import { DESCRIPTION, publicUrlOf, skillFieldsOf } from "./values.ts";

const CONFIG = "A2AServerConfig(";

/** CrewAI makes a skill of each tool, or else of the role, and spells its id and its tag from its name. */
function isMadeByCrewAi(skill: Place): boolean {
  const words = skill.at("name").text?.toLowerCase().split(" ");
  return words !== undefined && skill.at("id").value === words.join("_") && isListOf(skill.at("tags"), words.join("-"));
}

/** The description is the goal and then the backstory. The skill of the role repeats the goal. */
function promptsIn(card: Card): PublishedPrompt[] {
  const [{ root }, skill] = [card, firstSkillOf(card)];
  const isRole = skill.at("name").value === root.at("name").value;
  const startsWithGoal = root.at("description").text?.startsWith(`${skill.at("description").text} `);
  return (isRole ? startsWithGoal : isMadeByCrewAi(skill)) ? [{ owner: root }] : [];
}

/**
 * Each skill's id and only tag are spelt from its name, and the card writes out CrewAI's defaults, such as an empty
 * `additionalInterfaces`. Once you give it skills of your own, you have to name it.
 */
export const CREWAI: Framework = {
  id: "crewai",
  name: "CrewAI",
  release: "crewai 1.15.44",
  language: "python",
  recognises: ({ root, skills }) =>
    isListOf(root.at("additionalInterfaces")) &&
    ["security", "securitySchemes", "supportsAuthenticatedExtendedCard"].every((key) => root.at(key).isSet) &&
    isListOf(root.at("defaultOutputModes"), "text/plain", "application/json") &&
    skills.length > 0 &&
    skills.every(isMadeByCrewAi),
  promptsIn,
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("CrewAI"),
  knownFaults: [
    {
      faults: ["published-prompt"],
      remedy:
        "CrewAI publishes the agent's `goal` and `backstory`. Give the agent's `A2AServerConfig` a `description` and `skills`.",
      code: (card) =>
        diff(
          added("from a2a.types import AgentSkill"),
          withArguments(CONFIG, { description: DESCRIPTION, skills: `[AgentSkill(${skillFieldsOf(card, "=")})]` }),
        ),
    },
    {
      ...WRONG_ADDRESS,
      remedy: "Give the agent's `A2AServerConfig` the public `url`.",
      code: (card) => withArguments(CONFIG, { url: publicUrlOf(card) }),
    },
  ],
  client: {
    className: "A2AClientConfig",
    sdk: "python-0.3",
    cardAddress(given) {
      const { origin, pathname, search } = new URL(given);
      if (given.includes(WELL_KNOWN)) return given.replace(WELL_KNOWN, "") + WELL_KNOWN;
      return pathname === "/" && !search ? origin + WELL_KNOWN : given;
    },
    httpJsonOption: 'transport=ClientTransportConfig(supported=["HTTP+JSON"])',
    timeout: 120,
    refuses: {
      "required-extension": "Its callers can name the extension in `extensions`, and must send its header themselves.",
      "other-sign-in": null,
    },
    misses: { "not-text": null },
    alsoFailsOn: ["after-the-end"],
  },
};
