// A rule's examples and fix, as the rule reference shows them in the page and in the docs.
import { isObject, type Json } from "../json/value.ts";
import type { Example, Rule } from "./rule.ts";
import { exampleText } from "./samples.ts";

export const FIX_LABELS: Record<NonNullable<Rule["fixes"]>, string> = { safe: "safe fix", suggested: "suggested fix" };

export interface ShownExample {
  title: string;
  when?: string;
  /** Only the fields that matter. */
  excerpt?: string;
  /** A whole text that shows the case by itself, with no evidence. */
  text?: string;
}

/** The bad example and the good one, with their JSON laid out for this many columns. */
export function examplesOf({ bad, good }: Rule, width: number): ShownExample[] {
  return [shown("Reported", bad, width), shown("Right", good, width)];
}

function shown(title: string, example: Example, width: number): ShownExample {
  const { card, legacyCard, text, when } = example;
  const fields = legacyCard ?? card ?? {};
  const excerpt = Object.keys(fields).length > 0 ? withHiddenEscaped(laidOut(fields, width)) : undefined;
  if (when) return { title, when, excerpt };
  if (text !== undefined) return { title, excerpt: text.trimEnd(), text };
  return { title, when: excerpt ? undefined : "A minimal card.", excerpt, text: exampleText(example) };
}

/** Each object or list goes on one line when it fits. */
function laidOut(value: Json, width: number, label = ""): string {
  const line =
    label +
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
      .replace(/\n */g, " ");
  const isList = Array.isArray(value);
  if (line.length <= width || !(isList || isObject(value))) return line;
  const members = Object.entries(value).map(([key, member]) =>
    laidOut(member, width - 2, isList ? "" : `${JSON.stringify(key)}: `),
  );
  const body = members.join(",\n").replace(/^/gm, "  ");
  return isList ? `${label}[\n${body}\n]` : `${label}{\n${body}\n}`;
}

const withHiddenEscaped = (json: string): string =>
  json.replace(/\p{Cf}/gu, (hidden) => `\\u${hidden.charCodeAt(0).toString(16)}`);
