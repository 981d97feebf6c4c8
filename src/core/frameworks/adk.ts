// What ADK does alike in JS and in Python.
import type { Card } from "../card/card.ts";
import { firstSkillOf, hasPath } from "./marks.ts";
import { literal, publicOriginOf } from "./values.ts";

/** The name and the only tag of the skill that describes the root agent, for each kind of agent. */
const ROOT_SKILL = /^(model llm|workflow ((sequential|parallel|loop|graph)_)?workflow|custom custom_agent)$/;

export function hasRootSkill(card: Card): boolean {
  const skill = firstSkillOf(card);
  return (
    ROOT_SKILL.test(`${skill.at("name").text} ${skill.at("tags").texts.join()}`) &&
    skill.at("id").value === card.root.at("name").value
  );
}

export const hasJsPaths = (card: Card): boolean => hasPath(card, /\/jsonrpc$/) && hasPath(card, /\/rest$/);

/** ADK adds the path itself, from an option that the remedy leaves alone. */
export function addressOptionsOf(card: Card): Record<string, string> {
  const { protocol, hostname, port } = publicOriginOf(card);
  return {
    protocol: `"${protocol.slice(0, -1)}"`,
    host: literal(hostname, "YOUR_HOST"),
    port: port || (protocol === "https:" ? "443" : "80"),
  };
}
