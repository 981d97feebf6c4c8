// Holds each framework's file to the real framework: its marks, and every piece of code that a remedy shows.
import { type Framework, WRONG_ADDRESS } from "../src/core/frameworks/framework.ts";
import { fix } from "../src/core/repair/repair.ts";
import type { Finding, Report } from "../src/core/report/report.ts";
import { inputOf } from "../src/node/input.ts";
import { inspectInput } from "../src/node/inspect.ts";
import { prepareOptions } from "../src/node/options.ts";
import { hostCard } from "./card-host.ts";
import { cardPathOf, type Variant, withAgent } from "./framework-servers.ts";
import { freePort } from "./nginx.ts";
import type { Program } from "./program.ts";
import { type Recording, updated } from "./recording.ts";
import { LabError } from "./toolchains.ts";

export const CALLERS = ["js-1", "js-0.3", "python-1", "python-0.3"];

const ANSWER = "High water is at noon.";
const RECORDED_PORT = "41000";

interface Run {
  text: string;
  report: Report;
  /** The ids of the real clients that got the whole answer. */
  answered: string[];
}

function demand(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new LabError(complaint);
}

async function tryAgent(framework: Framework, variant: Variant, address: string, callers: Program[]): Promise<Run> {
  return withAgent(framework, variant, async () => {
    const options = await prepareOptions({ live: true, send: "hi", framework: framework.id });
    const { result: report, text, evidence } = await inspectInput(inputOf(address), options);
    demand(report.status === "checked", `${framework.name} gave no card at ${address}.`);
    const answered: string[] = [];
    for (const caller of callers) {
      const { address: given, card } = report.clients.find(({ client }) => client === caller.sdk.id)!;
      // Where no address leads a client to the card, its caller hands the card over.
      const handed = card ? evidence.found!.delivery!.unversioned!.differingText : text;
      const url = given ?? (address === variant.publicUrl ? address : (await hostCard(handed)).url);
      const reply = await caller.ask("call", { url, text: "hi" });
      if ("replies" in reply && JSON.stringify(reply.replies).includes(ANSWER)) answered.push(caller.sdk.id);
    }
    return { text, report, answered };
  });
}

const findingsOf = ({ findings, unversionedCard }: Report): Finding[] => [
  ...findings,
  ...(unversionedCard?.findings ?? []),
];

/** Whatever showed this code on the default agent must be gone. */
function assertCured(name: string, code: string, before: Run, after: Run): void {
  const left = new Set(findingsOf(after.report).flatMap(({ rule, remedyCode }) => (remedyCode === code ? rule : [])));
  for (const { rule, remedyCode } of findingsOf(before.report))
    demand(remedyCode !== code || !left.has(rule), `${name} still has the finding ${rule}.`);
  for (const [index, { client, reasons }] of before.report.clients.entries()) {
    const wasPromised = reasons.some(({ remedyCode }) => remedyCode === code);
    const isServed = CALLERS.includes(client) ? after.answered.includes(client) : after.report.clients[index]!.usable;
    demand(!wasPromised || isServed, `${name} still does not serve ${client}.`);
  }
  demand(after.answered.length > 0, `${name} answers no real client.`);
}

async function linesOf(framework: Framework, callers: Program[]): Promise<{ name: string }[]> {
  const port = await freePort();
  const ownUrl = `http://127.0.0.1:${port}`;
  // Another name of the same machine, so that a card shows whether it took the address from the remedy.
  const publicUrl = `http://localhost:${port}`;
  const lineOf = (name: string, { text, report, answered }: Run): { name: string } => {
    const findings = [...new Set(findingsOf(report).map(({ severity, rule }) => `${severity} ${rule}`))].sort();
    const usable = report.clients
      .filter((each) => each.usable && CALLERS.includes(each.client))
      .map(({ client }) => client);
    const card = JSON.parse(text.replaceAll(`:${port}`, `:${RECORDED_PORT}`));
    return Object.assign({ name }, { framework: framework.id, card, findings, usable, answered });
  };

  const before = await tryAgent(framework, { port, publicUrl }, ownUrl + cardPathOf(framework), callers);
  const lines = [lineOf(`${framework.id}, as it comes`, before)];
  const { knownFaults, otherVersion, ownCard } = framework;
  const codes = [...new Set([...knownFaults, otherVersion, ownCard].flatMap((remedy) => remedy?.code ?? []))];
  for (const [index, code] of codes.entries()) {
    const isOwnCard = code === ownCard?.code;
    const name = `${framework.id}, ${isOwnCard ? "with its repaired card" : `with remedy ${index + 1}`}`;
    const card = isOwnCard ? repaired(before.text) : undefined;
    const after = await tryAgent(framework, { port, publicUrl, code, card }, publicUrl, callers);
    assertCured(name, code, before, after);
    const mendsAddress = knownFaults.some((remedy) => remedy.code === code && remedy.faults === WRONG_ADDRESS);
    demand(!mendsAddress || !after.text.includes(ownUrl), `${name} does not name the public address.`);
    demand(!isOwnCard || after.text.includes(SAVED_VERSION), `${name} does not serve that card.`);
    lines.push(lineOf(name, after));
  }
  return lines;
}

/** Tells the saved card from the one that the framework makes. */
const SAVED_VERSION = "7.7.7";

const repaired = (text: string): string =>
  JSON.stringify({ ...JSON.parse(fix(text, { suggested: true }).text), version: SAVED_VERSION });

export async function recordFrameworks(frameworks: Framework[], callers: Program[]): Promise<Recording> {
  const lines: { name: string }[] = [];
  for (const framework of frameworks) {
    console.log(`Running ${framework.name}.`);
    lines.push(...(await linesOf(framework, callers)));
  }
  return updated("frameworks.jsonl", lines);
}
