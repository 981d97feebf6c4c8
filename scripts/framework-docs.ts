// Writes docs/frameworks.md from the frameworks' files, with the diffs for the cards that the lab recorded.
import { readFileSync } from "node:fs";
import { readRecording } from "../lab/recording.ts";
import type { FrameworkRun } from "../lab/record-frameworks.ts";
import { cardIn } from "../src/core/card/card.ts";
import { inWords } from "../src/core/common/advice.ts";
import { capitalised, series } from "../src/core/common/words.ts";
import { withArguments } from "../src/core/frameworks/diff.ts";
import type { Framework, FrameworkRemedy } from "../src/core/frameworks/framework.ts";
import { FRAMEWORKS } from "../src/core/frameworks/index.ts";

const fenced = (code: string): string => `\`\`\`diff\n${code}\n\`\`\``;

const OPENING = `# Frameworks

Most cards are written by a framework, so a corrected card alone mends nothing. When Cardlens knows the framework, a finding shows the edit to your server. This is the remedy for a card from ADK for Python that names localhost:

${fenced(withArguments("to_a2a(", { protocol: '"https"', host: '"YOUR_HOST"', port: "443" }))}

Cardlens recognises a framework by marks that no other card has. For any other card, name the framework yourself, with the choice below the problems in the page or with this flag:

\`\`\`sh
cardlens check --framework strands-python http://localhost:9000
\`\`\`

## Reading a diff

| In the diff | Meaning |
| --- | --- |
| A line with \`+\` | Add it. Imports go at the top of the file. |
| A line with \`-\` | Remove it, if you have it. |
| Any other line | It shows where the edit goes. Your variables may have other names. |
| \`…\` | This is your own code, such as your other options and your sign-in. |
| A word such as \`YOUR_HOST\` | The card does not say this, so fill it in. |

A report fills in the addresses and names of the card that it checked. The diffs below are those for the agents of [the lab](lab.md), which applies each diff to the release that is named.

## Saving a card

Where a framework has no option for a fault, the remedy has it serve the repaired card from agent-card.json. That card keeps its addresses and its sign-in, and loses any prompt. It no longer follows your code, so edit it when you add a tool or move the agent.

| The remedy needs | Step |
| --- | --- |
| The repaired card | ${inWords({ kind: "save-repaired-card" })} |
| The card for both versions | ${inWords({ kind: "save-card-for-both" })!.replace("|", "\\|")} |

\`npm run generate\` writes this page from src/core/frameworks.`;

const SAVED_CARDS = {
  "save-repaired-card": "It needs [the repaired card](#saving-a-card).",
  "save-card-for-both": "It needs [the card for both versions](#saving-a-card).",
};

const titleOf = ({ name }: Framework): string => (name.startsWith("the ") ? capitalised(name) : name);

function linkTo(fault: string): string {
  const [rule, detail] = fault.split(":");
  return `[${rule}](rules.md#${rule})${detail ? ` (${detail})` : ""}`;
}

/** The comment above the framework in its file. */
function marksOf({ id }: Framework): string {
  const source = readFileSync(new URL(`../src/core/frameworks/${id}.ts`, import.meta.url), "utf8");
  const comment = /\/\*\*((?:(?!\*\/)[^])+)\*\/\nexport const \w+: Framework =/.exec(source)?.[1];
  if (!comment) throw new Error(`${id}.ts has no comment that says how its cards are recognised.`);
  return comment.replaceAll("\n *", "").trim();
}

function sectionOn(framework: Framework, runs: FrameworkRun[]): string[] {
  const { id, release, speaks, knownFaults, otherVersion, ownCard } = framework;
  const card = cardIn(JSON.stringify(runs.find((run) => run.framework === id)!.card))!;
  const entries: [string, FrameworkRemedy][] = knownFaults.map((known) => [known.faults.map(linkTo).join(", "), known]);
  if (otherVersion) entries.push([`Clients of ${series(otherVersion.versions, "or")} cannot use it`, otherVersion]);
  if (ownCard) entries.push(["Any other error or warning that has a fix", ownCard]);
  const codes = [...new Set(entries.flatMap(([, { code }]) => code?.(card) ?? []))];
  const rows = entries.map(([when, { remedy, code, savedCard }]) => {
    const words = savedCard ? `${remedy} ${SAVED_CARDS[savedCard]}` : remedy;
    return `| ${when} | ${words} | ${code ? codes.indexOf(code(card)!) + 1 : "none"} |`;
  });
  return [
    `## ${titleOf(framework)}`,
    `Its id is \`${id}\`, and this section describes ${release}. By default its server speaks A2A ${series(speaks)}. ${marksOf(framework)}`,
    ["| Finding | Remedy | Diff |", "| --- | --- | --- |", ...rows].join("\n"),
    ...codes.flatMap((code, index) => [`Diff ${index + 1}:`, fenced(code)]),
  ];
}

export function frameworkDocs(): string {
  const runs = readRecording<FrameworkRun>("frameworks.jsonl");
  return `${[OPENING, ...FRAMEWORKS.flatMap((framework) => sectionOn(framework, runs))].join("\n\n")}\n`;
}
