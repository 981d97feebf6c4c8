// Records what the frameworks' own clients do with the lab's cards, and whether each of its agents answers them.
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { clientById } from "../src/core/clients/framework-clients.ts";
import { addressToGive } from "../src/core/clients/lookups.ts";
import { cardIn } from "../src/core/card/card.ts";
import { echoCard } from "./agents.ts";
import type { SeenRequests } from "./contract.ts";
import type { Caller } from "./framework-callers.ts";
import type { Program } from "./program.ts";
import { recordedCards, textOf } from "./record-cards.ts";
import { GIVEN_PATHS } from "./record-discovery.ts";
import { withEveryAgent } from "./record-verdicts.ts";
import { readRecording, type Recording, updated } from "./recording.ts";

/** One line of a recording, with what each client did. */
export interface ByClient<Outcome> {
  name: string;
  clients: Record<string, Outcome>;
}

export const FILES = {
  discovery: "framework-client-discovery.jsonl",
  cards: "framework-client-cards.jsonl",
  calls: "framework-client-calls.jsonl",
};

/** Asks every caller about each subject in turn, and keeps what is recorded of the clients that are not running. */
async function record<Subject extends { name: string }, Outcome>(
  file: string,
  subjects: Subject[],
  callers: Caller[],
  outcomeOf: (caller: Caller, subject: Subject) => Promise<Outcome>,
): Promise<Recording> {
  const earlier = new Map(readRecording<ByClient<Outcome>>(file).map(({ name, clients }) => [name, clients]));
  const lines = subjects.map(({ name }): ByClient<Outcome> => ({ name, clients: { ...earlier.get(name) } }));
  const outcomes = await Promise.all(
    callers.map(async (caller) => {
      const own: Outcome[] = [];
      for (const subject of subjects) own.push(await outcomeOf(caller, subject));
      return own;
    }),
  );
  callers.forEach(({ id }, index) => lines.forEach(({ clients }, line) => (clients[id] = outcomes[index]![line]!)));
  return updated(file, lines);
}

async function read(caller: Caller, url: string, card: string): Promise<SeenRequests> {
  const reply = await caller.ask("read", { url, card });
  if ("error" in reply) throw new Error(reply.error);
  return reply;
}

/** The caller answers the request for the card itself, so nothing is sent to this host. */
export const HOST = "https://tides.example.com";

export const recordCardRequests = (callers: Caller[]): Promise<Recording> =>
  record(
    FILES.discovery,
    [...GIVEN_PATHS, `${WELL_KNOWN}?assistant=tides`].map((path) => ({ name: HOST + path })),
    callers,
    async (caller, { name }) => (await read(caller, name, echoCard("1.0"))).card,
  );

/** A card is served on the origin of its first interface that has a web address. */
export function homeOf(text: string): string {
  const addresses = cardIn(text)?.allInterfaces.flatMap(({ address }) => address ?? []);
  return addresses?.find(({ protocol }) => /^https?:$/.test(protocol))?.origin ?? HOST;
}

const addressFor = ({ id }: Caller, base: string): string => addressToGive(clientById(id)!, base + WELL_KNOWN)!;

/** For each card, the first call that the client made, or null if it made none. */
export const recordFirstCalls = (callers: Caller[]): Promise<Recording> =>
  record(FILES.cards, recordedCards(), callers, async (caller, card) => {
    const text = textOf(card);
    return (await read(caller, addressFor(caller, homeOf(text)), text)).call ?? null;
  });

/** For each agent, whether the client's caller got the answer's text. */
export const recordAnswers = (servers: Program[], callers: Caller[]): Promise<Recording> =>
  withEveryAgent(servers, (agents) =>
    record(FILES.calls, agents, callers, async (caller, { base }) => {
      const reply = await caller.ask("call", { url: addressFor(caller, base), text: "hello" });
      return "text" in reply && reply.text.replaceAll(" ", "").includes("Echo:hello");
    }),
  );
