import { fieldsOfRule, rulesAbout } from "../../core/editor/rule-fields.ts";
import type { Rule } from "../../core/rules/rule.ts";
import { type Field, specAt } from "../../core/spec/tables.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";

const SECTION = /^\d+(\.\d+)+$/;

/** `default_input_modes` and `defaultInputModes` are one name. */
const folded = (text: string): string => text.toLowerCase().replace(/[_`§-]/g, "");

/** Every word must be in one of the texts, or be the number of the section or of one that holds it. */
export function matches(query: string, section: string | undefined, ...texts: string[]): boolean {
  const haystack = folded(texts.join(" "));
  const isInSection = (word: string): boolean => SECTION.test(word) && `${section}.`.startsWith(`${word}.`);
  const isInTexts = (word: string): boolean =>
    (SECTION.test(word) ? [word] : word.split(/\[\d*\]|[./]/)).every((part) => haystack.includes(part));
  return folded(query)
    .split(/\s+/)
    .every((word) => isInSection(word) || isInTexts(word));
}

/** The field at a path as findings print it, `skills[0].tags`, or at a JSON pointer. */
function fieldAtPath(query: string, version: SpecVersion): Field | undefined {
  const steps = query.match(/"[^"]*"|[^\s.[\]/`]+/g) ?? [];
  if (steps.length < 2) return undefined;
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : camelCased(step)));
  const { field, type } = specAt(version, undefined, path);
  return type && field;
}

const camelCased = (name: string): string =>
  name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());

export function fieldFilter(query: string, version: SpecVersion): (field: Field) => boolean {
  const exact = fieldAtPath(query, version);
  if (exact) return (field) => field === exact;
  // A path that the tables cannot follow without the card, as into a 0.3 scheme, is found by its last name.
  const words = query.replace(/^\S*\.\S*\.(?=[a-z])|^\S*\]\./i, "");
  return (field) => {
    const { table, name, description } = field;
    return matches(words, table.section, table.name, table.description, name, description, ...rulesAbout(field));
  };
}

export function ruleFilter(query: string): (rule: Rule) => boolean {
  return ({ id, section, summary, why }) =>
    matches(query, section, id, summary, why, ...fieldsOfRule(id).map(({ table, name }) => `${table.name} ${name}`));
}
