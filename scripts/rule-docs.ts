import { examplesOf, FIX_LABELS, type ShownExample } from "../src/core/rules/examples.ts";
import { RULE_GROUPS } from "../src/core/rules/index.ts";
import type { Rule } from "../src/core/rules/rule.ts";

const EXAMPLE_WIDTH = 120;

const INTRODUCTION = `<!-- Generated from the rule files by \`npm run generate\`. -->

# Rules

| Severity | Meaning |
| --- | --- |
| error | The spec forbids it, or no client can act on it. The card is invalid. |
| warning | Legal, but against a SHOULD or known to mislead a real client. |
| hint | Advice. |

The severity given is the usual one; a rule's text says where it varies. Sections refer to A2A 1.0.
A safe fix keeps the card's meaning; a suggested one guesses or drops something.
An example shows only the fields that differ from a minimal card.`;

export function ruleDocs(): string {
  const groups = Object.entries(RULE_GROUPS);
  const index = groups.map(
    ([title, rules]) => `- **${title}:** ${rules.map(({ id }) => `[${id}](#${id})`).join(", ")}`,
  );
  const sections = groups.flatMap(([title, rules]) => [`## ${title}`, ...rules.flatMap(paragraphsOf)]);
  return `${[INTRODUCTION, index.join("\n"), ...sections].join("\n\n")}\n`;
}

function paragraphsOf(rule: Rule): string[] {
  const { id, severity, section, fixes, summary, why } = rule;
  const facts = [`**${severity}**`, section && `§${section}`, fixes && FIX_LABELS[fixes]].filter(Boolean);
  const examples = examplesOf(rule, EXAMPLE_WIDTH).map(exampleMarkdown);
  return [
    `### ${id}`,
    `${facts.join(", ")}. ${summary} ${why}`,
    "<details><summary>Example</summary>",
    ...examples,
    "</details>",
  ];
}

function exampleMarkdown({ title, when, excerpt }: ShownExample): string {
  const sentence = when ? `${title}: ${when}` : `${title}:`;
  return excerpt ? `${sentence}\n~~~json\n${excerpt}\n~~~` : sentence;
}
