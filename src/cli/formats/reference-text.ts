// The entries of the rule and field references, as lines for a terminal.
import { allowedValuesOf, exampleTextOf, summaryOf } from "../../core/editor/field-entry.ts";
import { fieldsOfRule, rulesAbout } from "../../core/editor/rule-fields.ts";
import { examplesOf, FIX_LABELS } from "../../core/rules/examples.ts";
import { exampleOfField } from "../../core/spec/object-examples.ts";
import type { Field, Table } from "../../core/spec/tables.ts";
import { fullNameOf, RULE_ENTRIES, type RuleEntry, TABLES } from "../find-entry.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

const WIDTH = 100;
/** A name such as `description` is a field of many objects. */
const MOST_IN_FULL = 3;

const LINE = new RegExp(`\\S.{0,${WIDTH - 5}}(?= |$)|\\S+`, "g");
const wrapped = (text: string): string[] => (text.match(LINE) ?? []).map((line) => `  ${line.trimEnd()}`);
const indented = (json: string): string[] => json.split("\n").map((line) => `    ${printable(line)}`);
const listed = (title: string, names: string[]): string[] =>
  names.length > 0 ? wrapped(`${title}: ${[...new Set(names)].join(", ")}`) : [];
/** Puts an empty line between the paragraphs that have any lines. */
const spaced = (paragraphs: string[][]): string[] =>
  paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);

const sourceOf = ({ version, section }: Table): string => `A2A ${version} §${section}`;

export function ruleLines(rule: RuleEntry): string[] {
  const { id, severity, summary, why } = rule;
  const facts = [paint("bold", id), paint(SEVERITY_STYLES[severity], severity)];
  const text = wrapped(`${summary} ${why}`);
  if (!("check" in rule)) return spaced([[facts.join(" · ")], text]);
  if (rule.section) facts.push(`A2A 1.0 §${rule.section}`);
  if (rule.fixes) facts.push(FIX_LABELS[rule.fixes]);
  const examples = examplesOf(rule, WIDTH - 4).map(({ title, when = "", excerpt }) => [
    ...wrapped(`${title}: ${when}`),
    ...(excerpt ? indented(excerpt) : []),
  ]);
  return spaced([[facts.join(" · ")], text, ...examples, listed("Fields", fieldsOfRule(id).map(fullNameOf))]);
}

export function fieldLines(fields: Field[]): string[] {
  const names = [...new Set(fields.map(fullNameOf))];
  const isFew = names.length <= MOST_IN_FULL;
  const shown = fields.filter((field) => isFew || fullNameOf(field) === names[0]);
  // Most fields read the same in both versions, and then have one entry.
  const entries = new Map<string, Field[]>();
  for (const field of shown) {
    const key = JSON.stringify([fullNameOf(field), summaryOf(field), field.description, field.values]);
    entries.set(key, [...(entries.get(key) ?? []), field]);
  }
  return spaced([...[...entries.values()].flatMap(paragraphsOn), isFew ? [] : listed("Also", names.slice(1))]);
}

function paragraphsOn(versions: Field[]): string[][] {
  const field = versions[0]!;
  return [
    [[paint("bold", fullNameOf(field)), summaryOf(field), ...versions.map(({ table }) => sourceOf(table))].join(" · ")],
    wrapped(`${field.description} ${allowedValuesOf(field)}`),
    exampleOfField(field) === undefined ? [] : indented(exampleTextOf(field)),
    listed("Rules", rulesAbout(field)),
  ];
}

export function tableLines(tables: Table[]): string[] {
  return spaced(
    tables.flatMap((table) => {
      const { name, description, fields, variants = {} } = table;
      const width = Math.max(...[...fields.keys()].map(({ length }) => length));
      return [
        [`${paint("bold", name)} · ${sourceOf(table)}`],
        wrapped(description),
        [...fields.values()].map((field) => `  ${field.name.padEnd(width)}  ${summaryOf(field)}`),
        listed("Kinds", Object.values(variants)),
      ];
    }),
  );
}

export function contentsLines(): string[] {
  const rules = Object.entries(RULE_ENTRIES).map(([title, entries]) => [
    paint("bold", `Rules: ${title}`),
    ...wrapped(entries.map(({ id }) => id).join(", ")),
  ]);
  return spaced([
    ...rules,
    [
      paint("bold", "Objects, which list their fields"),
      ...wrapped([...new Set(TABLES.map(({ name }) => name))].join(", ")),
    ],
    ["Name a rule, an object or a field, as in: cardlens explain 'skills[0].tags'"],
  ]);
}
