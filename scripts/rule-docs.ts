import type { RuleInfo } from "../src/core/rules/rule.ts";
import { examplesOf, RULE_CATALOGUE } from "../src/core/rules/examples.ts";

const INTRODUCTION = `<!-- Generated from the rule files by \`npm run generate\`. -->

# Rules

| Severity | Meaning |
| --- | --- |
| error | The spec forbids it, or no client can act on it. The card is invalid. |
| warning | Legal, but against a SHOULD or known to mislead a real client. |
| hint | Advice. |

The severity given is the usual one; a rule's text says where it varies. Sections refer to A2A 1.0.
An example shows only the fields that differ from a minimal card.`;

export function ruleDocs(): string {
  const groups = Object.entries(RULE_CATALOGUE);
  const index = groups.map(
    ([title, rules]) => `- **${title}:** ${rules.map(({ id }) => `[${id}](#${id})`).join(", ")}`,
  );
  const sections = groups.flatMap(([title, rules]) => [`## ${title}`, ...rules.flatMap(paragraphsOf)]);
  return `${[INTRODUCTION, index.join("\n"), ...sections].join("\n\n")}\n`;
}

function paragraphsOf(rule: RuleInfo): string[] {
  const examples = examplesOf(rule).map(({ title, excerpt }) => `${title}:\n\n~~~json\n${excerpt}\n~~~`);
  return [
    `### ${rule.id}`,
    `**${rule.severity}**${rule.section ? `, §${rule.section}` : ""}. ${rule.summary} ${rule.why}`,
    ...(examples.length > 0 ? ["<details><summary>Example</summary>", ...examples, "</details>"] : []),
  ];
}
