// Writes docs/frameworks.md from the frameworks' files.
import { capitalised, series } from "../src/core/common/words.ts";
import type { FrameworkRemedy, Framework } from "../src/core/frameworks/framework.ts";
import { FRAMEWORKS } from "../src/core/frameworks/index.ts";

const OPENING = `# Frameworks

Most cards are written by a framework, so a corrected card alone mends nothing. When Cardlens knows the framework, each finding says which option or which lines cure it. It recognises a framework by marks that no other card has. For any other card, name the framework yourself, here or with the choice below the problems in the page:

\`\`\`sh
cardlens check --framework strands-python http://localhost:9000
\`\`\`

In the code below, \`agent\` is your agent. The names, descriptions and skills are examples, so write your own, and keep any options that you have for sign-in. [The lab](lab.md) runs every piece as it stands here, with the release that is named and a stub model.

\`npm run generate\` writes this page from src/core/frameworks.`;

const titleOf = ({ name }: Framework): string => (name.startsWith("the ") ? capitalised(name) : name);

function linkTo(fault: string): string {
  const [rule, detail] = fault.split(":");
  return `[${rule}](rules.md#${rule})${detail ? ` (${detail})` : ""}`;
}

function sectionOn(framework: Framework): string[] {
  const { id, release, language, marks, speaks, knownFaults, otherVersion, ownCard } = framework;
  const entries: [string, FrameworkRemedy][] = knownFaults.map((known) => [known.faults.map(linkTo).join(", "), known]);
  if (otherVersion) entries.push([`Clients of ${series(otherVersion.versions, "or")} cannot use it`, otherVersion]);
  if (ownCard) entries.push(["Any other error or warning that has a fix", ownCard]);
  const codes = [...new Set(entries.flatMap(([, { code }]) => code ?? []))];
  const rows = entries.map(
    ([when, { remedy, code }]) => `| ${when} | ${remedy} | ${code ? codes.indexOf(code) + 1 : "none"} |`,
  );
  return [
    `## ${titleOf(framework)}`,
    `Its id is \`${id}\`, and this section describes ${release}. By default its server speaks A2A ${series(speaks)}. ${marks}`,
    ...codes.flatMap((code, index) => [`Code ${index + 1}:`, `\`\`\`${language}\n${code}\n\`\`\``]),
    ["| Finding | Remedy | Code |", "| --- | --- | --- |", ...rows].join("\n"),
  ];
}

export const frameworkDocs = (): string => `${[OPENING, ...FRAMEWORKS.flatMap(sectionOn)].join("\n\n")}\n`;
