// Reads the remedies out of a report, and takes the steps that their words give.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { everyClientIn } from "../src/core/clients/describe.ts";
import type { Finding, Report } from "../src/core/report/report.ts";
import { hunksOf } from "./apply-diff.ts";
import type { Edits } from "./framework-servers.ts";
import { LAB, LabError } from "./toolchains.ts";

export interface ShownRemedy {
  code: string;
  /** The command that its words tell the user to run first. */
  command?: string;
  findings: Finding[];
  /** The ids of the clients that were told that it lets them in. */
  clients: string[];
}

export const findingsOf = ({ findings, unversionedCard }: Report): Finding[] => [
  ...findings,
  ...(unversionedCard?.findings ?? []),
];

/** Each distinct remedy with code that these reports show. */
export function remediesIn(reports: Report[]): ShownRemedy[] {
  const shown = new Map<string, ShownRemedy>();
  function entryFor({ remedy = "", remedyCode: code }: Pick<Finding, "remedy" | "remedyCode">) {
    if (!code) return undefined;
    const command = /`(cardlens [^`]+ > new-card\.json)`/.exec(remedy)?.[1];
    const key = `${command} ${code}`;
    if (!shown.has(key)) shown.set(key, { code, command, findings: [], clients: [] });
    return shown.get(key);
  }
  for (const report of reports) {
    for (const finding of findingsOf(report)) entryFor(finding)?.findings.push(finding);
    for (const { client, reasons } of everyClientIn(report))
      for (const reason of reasons) entryFor(reason)?.clients.push(client);
  }
  return [...shown.values()];
}

/** No such host exists, and the lab never calls it. */
export const PUBLIC_HOST = "tides.example.org";

const FILLINGS = {
  YOUR_HOST: PUBLIC_HOST,
  YOUR_DESCRIPTION: "Gives the time of the next high tide in a harbour.",
  YOUR_TAG: "tides",
};

function filled(text: string): string {
  return text.replace(/YOUR_[A-Z]+/g, (placeholder) => {
    if (!(placeholder in FILLINGS))
      throw new LabError(`The card has a value for ${placeholder}, but the remedy lacks it.`);
    return FILLINGS[placeholder as keyof typeof FILLINGS];
  });
}

/** Runs the command in a shell, on the running agent's address, and returns the card that it saves. */
export async function saveCard(command: string, address: string, headers: string[]): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), "cardlens-lab-"));
  const source = [...headers.flatMap((header) => ["--header", header]), address];
  const env = { NODE: process.execPath, TSX: import.meta.resolve("tsx"), BIN: join(LAB, "../src/cli/bin.ts") };
  // The command exits with 1 while the card has a fault that only its author can mend.
  const script = `cardlens() { "$NODE" --import "$TSX" "$BIN" "$@"; }; ${command.replace("CARD", '"$@"')}; [ $? -le 1 ]`;
  try {
    await promisify(execFile)("/bin/sh", ["-c", script, "sh", ...source], { cwd, env });
    return filled(readFileSync(join(cwd, "new-card.json"), "utf8"));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** A user who takes several remedies makes an edit that they share only once. */
export const hunksFor = (remedies: ShownRemedy[]): Edits["hunks"] => [
  ...new Set(remedies.flatMap(({ code }) => hunksOf(filled(code)))),
];
