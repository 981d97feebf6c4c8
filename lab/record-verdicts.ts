// Records what each agent answers to `check --live --send`, and whose message it answers, directly and behind nginx.
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { CLIENTS } from "../src/core/clients/index.ts";
import { addressToGive } from "../src/core/clients/lookups.ts";
import { callAgent, serveAgent } from "./agents.ts";
import { serveMock } from "./mock-agents.ts";
import { mocksFor } from "./mock-faults.ts";
import { behindNginx, type Upstream } from "./nginx.ts";
import type { Program } from "./program.ts";
import { readRecording, type Recording, updated } from "./recording.ts";
import { recordReplies, type Replies } from "./replies.ts";
import { setupsFor } from "./server-faults.ts";

type Outcome = "answered" | "failed task" | "answered plain";

export interface RecordedAgent {
  name: string;
  isProxied: boolean;
  /** By client. */
  answered: Record<string, boolean>;
  /** The clients that were not answered, but were told that the task failed, or get an answer to a plain call. */
  otherwise?: Record<string, Outcome | undefined>;
  /** An earlier line, whose replies hold unless this one has its own. */
  like?: string;
  replies: Replies;
}

interface Agent extends Upstream {
  name: string;
  like?: string;
}

const FILE = "agent-replies.jsonl";

/** Each with all its replies. */
export function recordedAgents(): RecordedAgent[] {
  const byName = new Map<string | undefined, RecordedAgent>();
  for (const line of readRecording<RecordedAgent>(FILE))
    byName.set(line.name, { ...line, replies: { ...byName.get(line.like)?.replies, ...line.replies } });
  return [...byName.values()];
}

export async function startAgents(servers: Program[]): Promise<Agent[]> {
  const agents: Agent[] = [];
  const add = (family: string, fault: string, url: string): void =>
    void agents.push({ name: `${family}, ${fault}`, url, like: fault === "sound" ? undefined : `${family}, sound` });
  for (const server of servers)
    for (const [fault, options] of Object.entries(setupsFor(server.sdk)))
      add(`${server.sdk.id} server`, fault, await serveAgent(server, options));
  for (const version of ["1.0", "0.3"] as const)
    for (const [fault, mock] of Object.entries(mocksFor(version))) add(`${version} mock`, fault, await serveMock(mock));
  return agents;
}

/** The client is given the address that Cardlens advises for it. */
async function outcomeOf(client: Program, name: string, base: string): Promise<Outcome | undefined> {
  const model = CLIENTS.find(({ id }) => id === client.sdk.id)!;
  const address = addressToGive(model, base + WELL_KNOWN)!;
  const { answered, replies } = await callAgent(client, address);
  if (answered) return "answered";
  if (/"state":"(TASK_STATE_)?failed"/i.test(JSON.stringify(replies))) return "failed task";
  const isAnsweredPlain =
    name.includes("claims streaming") && (await callAgent(client, address, { plain: true })).answered;
  return isAnsweredPlain ? "answered plain" : undefined;
}

/** An agent as its callers reach it, directly or behind nginx. */
export interface ServedAgent extends Agent {
  base: string;
  isProxied: boolean;
}

export async function withEveryAgent<Result>(
  servers: Program[],
  work: (agents: ServedAgent[]) => Promise<Result>,
): Promise<Result> {
  const direct = await startAgents(servers);
  const proxied = [
    ...direct.map(({ name, url }): Agent => ({ name: `${name}, behind nginx`, url, like: name })),
    ...direct
      .filter(({ like }) => !like)
      .map(({ name, url }): Agent => ({
        name: `${name}, behind nginx, with no prefix in its card`,
        url,
        like: name,
        forgetsPrefix: true,
      })),
  ];
  return behindNginx(proxied, (urls) =>
    work([
      ...direct.map((agent) => ({ ...agent, base: agent.url, isProxied: false })),
      ...proxied.map((agent, index) => ({ ...agent, base: urls[index]!, isProxied: true })),
    ]),
  );
}

export async function recordVerdicts(programs: Program[]): Promise<Recording> {
  const earlier = new Map(recordedAgents().map((agent) => [agent.name, agent]));
  const known = new Map<string | undefined, Replies>();

  async function record({ name, like, base, isProxied }: ServedAgent): Promise<RecordedAgent> {
    const calls = programs.map(async (client) => [client.sdk.id, await outcomeOf(client, name, base)] as const);
    const [replies, outcomes] = await Promise.all([recordReplies(base), Promise.all(calls)]);
    const inherited = known.get(like) ?? {};
    known.set(name, { ...inherited, ...replies });
    const own = Object.entries(replies).filter(
      ([key, reply]) => JSON.stringify(reply) !== JSON.stringify(inherited[key]),
    );
    const answered = { ...earlier.get(name)?.answered };
    const others = { ...earlier.get(name)?.otherwise };
    for (const [client, outcome] of outcomes) {
      answered[client] = outcome === "answered";
      others[client] = outcome === "answered" ? undefined : outcome;
    }
    const otherwise = Object.values(others).some(Boolean) ? others : undefined;
    return { name, isProxied, answered, otherwise, like, replies: Object.fromEntries(own) };
  }

  return withEveryAgent(programs, async (agents) => {
    const lines: RecordedAgent[] = [];
    for (const agent of agents) lines.push(await record(agent));
    return updated(FILE, lines);
  });
}
