import { quote } from "../../../common/words.ts";
import type { Place } from "../../../json/place.ts";
import type { Rule } from "../../rule.ts";

/** Words that could describe any agent. */
const FILLER_WORDS =
  `a an the this that is it my our your for of to and with here goes can all any some various general purpose generic
  basic simple helpful useful ai a2a agent assistant bot service tool skill default sample example demo test todo tbd
  description handle handles process processes do does help helps perform performs user users request requests task
  tasks things stuff queries lorem ipsum dolor sit amet n`.split(/\s+/);
const SPECIFIC_WORD = new RegExp(String.raw`\b(?!(?:${FILLER_WORDS.join("|")})\b)\w`);
/** A longer text says something, whatever its words. */
const LONGEST_VAGUE = 70;

export const vagueDescription: Rule<"card"> = {
  id: "vague-description",
  needs: "card",
  severity: "hint",
  summary: "A description gives a caller nothing to match.",
  why: "Other agents choose by comparing their need with this text. The rule knows only English filler and repeats of the name, and stays silent on any other language.",
  bad: { card: { description: "Handles requests." } },
  good: { card: { description: "Gives tide times and heights for harbours on the Atlantic coast." } },
  check({ card }, report) {
    const { root, skills } = card;
    for (const owner of [root, ...skills]) {
      const description = owner.field("description");
      if (!description.hasText() || !isVague(description.value, owner)) continue;
      report({
        at: description,
        message: `${description.label} is ${quote(description.value)}, which gives a caller nothing to match. Say what goes in and what comes out.`,
      });
    }
  },
};

function isVague(description: string, owner: Place): boolean {
  if (description.length > LONGEST_VAGUE || description.trim() === "" || /[^ -~]/.test(description)) return false;
  const name = owner.field("name").text?.toLowerCase();
  const text = description.toLowerCase();
  return text === name || !SPECIFIC_WORD.test(text);
}
