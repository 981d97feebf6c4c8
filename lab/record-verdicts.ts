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

export interface RecordedAgent {
  name: string;
  isProxied: boolean;
  /** By client. */
  answered: Record<string, boolean>;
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
async function isAnswered(client: Program, base: string): Promise<boolean> {
  const model = CLIENTS.find(({ id }) => id === client.sdk.id)!;
  return (await callAgent(client, addressToGive(model, base + WELL_KNOWN)!)).answered;
}

export async function recordVerdicts(programs: Program[]): Promise<Recording> {
  const direct = await startAgents(programs);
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
  const earlier = new Map(recordedAgents().map(({ name, answered }) => [name, answered]));
  const known = new Map<string | undefined, Replies>();

  async function record({ name, like }: Agent, base: string, isProxied: boolean): Promise<RecordedAgent> {
    const calls = programs.map(async (client) => [client.sdk.id, await isAnswered(client, base)] as const);
    const [replies, answers] = await Promise.all([recordReplies(base), Promise.all(calls)]);
    const inherited = known.get(like) ?? {};
    known.set(name, { ...inherited, ...replies });
    const own = Object.entries(replies).filter(
      ([key, reply]) => JSON.stringify(reply) !== JSON.stringify(inherited[key]),
    );
    const answered = { ...earlier.get(name), ...Object.fromEntries(answers) };
    return { name, isProxied, answered, like, replies: Object.fromEntries(own) };
  }

  return behindNginx(proxied, async (urls) => {
    const lines: RecordedAgent[] = [];
    for (const agent of direct) lines.push(await record(agent, agent.url, false));
    for (const [index, agent] of proxied.entries()) lines.push(await record(agent, urls[index]!, true));
    return updated(FILE, lines);
  });
}
