// Suggests a value for a required field that is missing, null or empty.
import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import type { Json } from "../../json/value.ts";
import type { Fix } from "../fix.ts";
import { guessBinding, guessInterfaces, guessInterfaceUrl, guessMainUrl, guessProtocolVersion } from "./endpoint.ts";
import { filling, firstText, membersNamed, stringsOf } from "./parts.ts";
import { guessSkills, holdersIn, unwrapRecord } from "./shapes.ts";
import { DESCRIPTIONS, guessSkillId, guessSkillName, guessSkillTags } from "./skills.ts";

/** `owner` is the object that lacks the field. */
type Guess = (owner: Place, card: Card) => Json | undefined;

const strays = (root: Place, names: string[]): Place[] =>
  holdersIn(root).flatMap((holder) => membersNamed(holder, names));

function modes(direction: "input" | "output"): Guess {
  return (root, { skills }) => {
    const stated = strays(
      root,
      ["default", "supported", ""].map((prefix) => `${prefix}${direction}modes`),
    );
    const lists = stated.length > 0 ? stated : skills.map((skill) => skill.field(`${direction}Modes`));
    const found = new Set(lists.flatMap(stringsOf));
    return found.size > 0 ? [...found] : ["text/plain"];
  };
}

const binding: Guess = (entry) => (entry.field("url").hasText() ? guessBinding(entry.field("url")) : undefined);

const GUESSES: Record<string, Record<string, Guess>> = {
  AgentCard: {
    name: (root) => firstText(strays(root, ["name", "agentname", "displayname", "title", "agentid"])),
    description: (root) => firstText(strays(root, ["agentdescription", ...DESCRIPTIONS])),
    version: (root) => firstText(strays(root, ["agentversion", "version"])) ?? "1.0.0",
    protocolVersion: (_, { version }) => `${version}.0`,
    url: (_, card) => guessMainUrl(card),
    supportedInterfaces: (_, card) => guessInterfaces(card),
    capabilities: () => ({}),
    defaultInputModes: modes("input"),
    defaultOutputModes: modes("output"),
  },
  AgentInterface: {
    url: guessInterfaceUrl,
    protocolBinding: binding,
    transport: binding,
    protocolVersion: (_, card) => guessProtocolVersion(card),
  },
  AgentSkill: {
    id: guessSkillId,
    name: guessSkillName,
    description: (skill) => firstText(membersNamed(skill, DESCRIPTIONS)),
    tags: guessSkillTags,
  },
};

/** `table` and `name` are the spec's names for the field at `place`. */
export function guessField(card: Card, place: Place, table: string, name: string): Fix | undefined {
  const unwrapping = unwrapRecord(card);
  if (unwrapping) return unwrapping;
  if (table === "AgentCard" && name === "skills") return guessSkills(card);
  return filling(place, GUESSES[table]?.[name]?.(place.parent!, card));
}
