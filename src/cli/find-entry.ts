// Finds what a name given to `explain` stands for in the reference.
import { distance } from "fastest-levenshtein";
import { NO_CLIENT, REQUIRED_CLIENT } from "../core/report/required-clients.ts";
import { RULE_GROUPS } from "../core/rules/index.ts";
import type { Rule } from "../core/rules/rule.ts";
import { fold } from "../core/spec/spelling.ts";
import { type Field, type Shape, type Table, tableNamed, tablesOf } from "../core/spec/tables.ts";
import { SPEC_VERSIONS } from "../core/spec/versions.ts";

export type RuleEntry = Rule | typeof REQUIRED_CLIENT | typeof NO_CLIENT;

export const RULE_ENTRIES: Record<string, RuleEntry[]> = { ...RULE_GROUPS, Clients: [REQUIRED_CLIENT, NO_CLIENT] };
const RULES = Object.values(RULE_ENTRIES).flat();
export const TABLES = SPEC_VERSIONS.flatMap(tablesOf);
const FIELDS = TABLES.flatMap(({ fields }) => [...fields.values()]);

export const ruleNamed = (name: string): RuleEntry | undefined => RULES.find(({ id }) => id === name);

export const tablesNamed = (name: string): Table[] => TABLES.filter((table) => table.name === name);

export const fullNameOf = ({ table, name }: Field): string => `${table.name}.${name}`;

/** Of a path as a message shows it, such as `skills[0].tags`, or of a pointer. A list's entries are no steps. */
const stepsOf = (path: string): string[] =>
  path
    .replace(/\[[^\]]*\]|`/g, "")
    .split(path.startsWith("/") ? "/" : ".")
    .filter((step) => !/^\d*$/.test(step));

/** The fields, in either version, that have this bare name, this name in a table, or this path. */
export function fieldsAt(path: string): Field[] {
  const steps = stepsOf(path);
  const [first = "", ...rest] = steps;
  const under = (tables: Table[], way: string[]): Field[] => [...new Set(tables.flatMap((each) => follow(each, way)))];
  if (tablesNamed(first).length > 0) return under(tablesNamed(first), rest);
  const fromRoot = under(tablesNamed("AgentCard"), steps);
  if (fromRoot.length > 0 && (rest.length > 0 || path.startsWith("/"))) return fromRoot;
  // A message cuts a long path to its last two steps, of which the first may be a name that the card chose.
  const startsWithChosenName = rest.length === 1 && !namesNear(first, ALL_NAMES, 1)[0];
  return under(TABLES, startsWithChosenName ? rest : steps);
}

function follow(table: Table, [step = "", ...rest]: string[]): Field[] {
  const variants = Object.values(table.variants ?? {}).map((name) => tableNamed(table.version, name));
  return [table, ...variants].flatMap(({ fields }) => {
    const field = fields.get(step);
    return field ? followInto(field, field.shape, rest) : [];
  });
}

function followInto(field: Field, { table, entry, kind }: Shape, steps: string[]): Field[] {
  if (steps.length === 0) return [field];
  if (table) return follow(table, steps);
  // The keys of a map, and all that a free-form object holds, are the card's own.
  if (entry) return followInto(field, entry, kind === "array" ? steps : steps.slice(1));
  return kind === "object" ? [field] : [];
}

const ALL_NAMES = [...new Set([...FIELDS, ...TABLES].map(({ name }) => name))];
const MOST_SUGGESTIONS = 5;

function namesNear(name: string, known: string[], edits: number): string[] {
  const distanceTo = (other: string): number => distance(fold(name), fold(other));
  return known.filter((other) => distanceTo(other) <= edits).sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** The names that may have been meant, the likeliest first. */
export function suggestionsFor(name: string): string[] {
  const steps = stepsOf(name.slice(0, 200));
  const last = steps.at(-1) ?? "";
  // The field exists, but in another object.
  const elsewhere = FIELDS.filter((field) => field.name === last).map(fullNameOf);
  if (elsewhere.length > 0) return [...new Set(elsewhere)].slice(0, MOST_SUGGESTIONS);
  const known = steps.length > 1 ? ALL_NAMES : [...RULES.map(({ id }) => id), ...ALL_NAMES];
  const near = namesNear(last, known, Math.ceil(last.length / 4));
  const longer = fold(last).length > 2 ? known.filter((other) => fold(other).includes(fold(last))) : [];
  return [...new Set([...near, ...longer])].slice(0, MOST_SUGGESTIONS);
}
