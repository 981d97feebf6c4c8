// Holds each framework's file to the real framework: it applies every remedy that a report shows on the lab's agents.
import pMap from "p-map";
import type { Framework } from "../src/core/frameworks/framework.ts";
import type { Json } from "../src/core/json/value.ts";
import { agentsOf, type LabAgent, withAgent } from "./framework-servers.ts";
import { declaredSignInOf, reportsIn, shortfallsOf } from "./judge-remedy.ts";
import { freePort } from "./nginx.ts";
import { type Callers, headerLinesOf, type Observation, observe } from "./observe-framework.ts";
import { readRecording, type Recording } from "./recording.ts";
import { findingsOf, hunksFor, PUBLIC_HOST, remediesIn, saveCard, type ShownRemedy } from "./shown-remedies.ts";
import { LabError } from "./toolchains.ts";

export const CALLERS = ["js-1", "js-0.3", "python-1", "python-0.3"];

const FILE = "frameworks.jsonl";
const RECORDED_PORT = "41000";
const AGENTS_AT_ONCE = 2;

/** The cure for these is that Cardlens finds the card from the host's root. */
const DISCOVERY_RULES = ["rest-card-path", "client-discovery"];

export interface FrameworkRun {
  name: string;
  framework: string;
  agent: string;
  /** Those that were applied, with the rules and the clients for which each was shown. */
  remedies: { rules: string[]; clients: string[]; command?: string; code: string }[];
  card: Json;
  findings: string[];
  /** The real clients that were predicted to get an answer, and those that got one. Absent if none was tried. */
  usable?: string[];
  answered?: string[];
  frameworkAnswers?: Observation["frameworkAnswers"];
  answersAt: string[];
  signIn: string[];
}

const distinct = (texts: string[]): string[] => [...new Set(texts)].sort();
const rulesOf = ({ findings }: ShownRemedy): string[] => distinct(findings.map(({ rule }) => rule));

function nameOf({ framework, name }: LabAgent, remedies: ShownRemedy[]): string {
  const [first, second] = remedies;
  const subject = first && (rulesOf(first).join(", ") || "the other version");
  return `${framework.id}, ${name}, ${second ? "with its remedies together" : first ? `with the remedy for ${subject}` : "as it comes"}`;
}

function lineOf(agent: LabAgent, port: number, remedies: ShownRemedy[], seen: Observation): FrameworkRun {
  const { card, live, onFile, answered, frameworkAnswers, answersAt } = seen;
  const run: FrameworkRun = {
    name: nameOf(agent, remedies),
    framework: agent.framework.id,
    agent: agent.name,
    remedies: remedies.map((remedy) => ({
      rules: rulesOf(remedy),
      clients: distinct(remedy.clients),
      command: remedy.command,
      code: remedy.code,
    })),
    card: card.root.value!,
    findings: distinct(findingsOf(live ?? onFile).map(({ severity, rule }) => `${severity} ${rule}`)),
    usable: live?.clients.flatMap(({ client, usable }) => (usable && CALLERS.includes(client) ? client : [])),
    answered: live && answered,
    frameworkAnswers,
    answersAt,
    signIn: declaredSignInOf(card),
  };
  return JSON.parse(JSON.stringify(run).replaceAll(`:${port}`, `:${RECORDED_PORT}`));
}

/** Each remedy alone, and then all together, apart from one that moves the card's address out of the lab's reach. */
function trialsOf(remedies: ShownRemedy[]): ShownRemedy[][] {
  const local = remedies.filter((remedy) => !hunksFor([remedy]).join().includes(PUBLIC_HOST));
  return [...remedies.map((remedy) => [remedy]), ...(local.length > 1 ? [local] : [])];
}

async function runsOf(agent: LabAgent, callers: Callers, complain: (line: string) => void): Promise<FrameworkRun[]> {
  const port = await freePort();
  const savedCards = new Map<string | undefined, string>();
  const before = await withAgent(agent, port, { hunks: [] }, async () => {
    const seen = await observe(agent, port, callers);
    for (const { command } of remediesIn(reportsIn(seen)))
      if (command && !savedCards.has(command))
        savedCards.set(command, await saveCard(command, `http://127.0.0.1:${port}${agent.path}`, headerLinesOf(agent)));
    return seen;
  });
  if (before.answersAt.length === 0) complain(`${nameOf(agent, [])} answers no message.`);
  if (before.openToAll.some((what) => what !== "the card"))
    complain(`${nameOf(agent, [])} does not enforce its sign-in.`);

  const runs = [lineOf(agent, port, [], before)];
  for (const remedies of trialsOf(remediesIn(reportsIn(before)))) {
    // The longer command is the shorter one with a further step.
    const command = distinct(remedies.flatMap((remedy) => remedy.command ?? [])).at(-1);
    const edits = { hunks: hunksFor(remedies), savedCard: savedCards.get(command) };
    const path = remedies.flatMap(rulesOf).some((rule) => DISCOVERY_RULES.includes(rule)) ? "/" : undefined;
    const name = nameOf(agent, remedies);
    try {
      const after = await withAgent(agent, port, edits, () =>
        observe(agent, port, callers, { path, oldCard: before.card }),
      );
      for (const shortfall of shortfallsOf(remedies, before, after, CALLERS)) complain(`${name}: it ${shortfall}.`);
      runs.push(lineOf(agent, port, remedies, after));
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      complain(`${name}: ${error.message}`);
    }
  }
  return runs;
}

export async function recordFrameworks(frameworks: Framework[], callers: Callers): Promise<Recording> {
  const complaints: string[] = [];
  const complain = (line: string): void => void complaints.push(line);
  const runs = await pMap(
    frameworks.flatMap(agentsOf),
    (agent) => {
      console.log(`Running ${agent.framework.name}, ${agent.name}.`);
      return runsOf(agent, callers, complain).catch((error: unknown) => {
        if (!(error instanceof LabError)) throw error;
        complain(`${nameOf(agent, [])}: ${error.message}`);
        return [];
      });
    },
    { concurrency: AGENTS_AT_ONCE },
  );
  if (complaints.length > 0) throw new LabError(complaints.join("\n"));
  const others = readRecording<FrameworkRun>(FILE).filter((run) => !frameworks.some(({ id }) => id === run.framework));
  const lines = [...others, ...runs.flat()].sort((a, b) => a.framework.localeCompare(b.framework, "en"));
  return { file: FILE, lines };
}
