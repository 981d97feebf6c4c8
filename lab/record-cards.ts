// Gives cards to the real clients, and records what each makes of them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hostCard } from "./card-host.ts";
import type { BuiltClient } from "./contract.ts";
import type { Program, ReplyTo } from "./program.ts";
import { FIXTURES, readRecording, type Recording, updated, writeRecording } from "./recording.ts";

export type RecordedClient = { builds: false } | ({ builds: true } & BuiltClient);

/** A card is given as its `text`, or as a `file` among the fixtures. */
export interface RecordedCard {
  name: string;
  text?: string;
  file?: string;
  clients: Record<string, RecordedClient>;
}

const FILE = "clients.jsonl";

export const textOf = ({ text, file }: RecordedCard): string => text ?? readFileSync(`${FIXTURES}${file}`, "utf8");

export const recordedCards = (): RecordedCard[] => readRecording(FILE);

/** The recorded cards, and those in any `cards` folder of the fixtures that have no line yet. */
function fixtureCards(): RecordedCard[] {
  const recorded = recordedCards().filter(({ file }) => !file || existsSync(`${FIXTURES}${file}`));
  const known = new Set(recorded.map(({ file }) => file));
  const added = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes("/cards/") && !known.has(file))
    .sort()
    .map((file) => ({ name: file.replace("/cards/", "/").replace(/\.json$/, ""), file, clients: {} }));
  return [...recorded, ...added];
}

/** Adds cards to the fixtures, for the next run to record. */
export function addCards(cards: { name: string; text: string }[]): void {
  const known = new Set(recordedCards().map(({ name }) => name));
  writeRecording(
    updated(
      FILE,
      cards.filter(({ name }) => !known.has(name)),
    ),
  );
}

export async function readCards(client: Program, texts: string[]): Promise<ReplyTo<"read">[]> {
  const host = await hostCard();
  const replies = [];
  for (host.card of texts) replies.push(await client.ask("read", { url: host.url }));
  return replies;
}

/** Leaves out what varies between runs: the order of a map, and which of several faults an error names. */
export function asRecorded(reply: ReplyTo<"read">): RecordedClient {
  if ("error" in reply) return { builds: false };
  const { url, binding, listed, speaks, schemes, guessed, requirements } = reply;
  return {
    builds: true,
    url,
    binding,
    listed,
    speaks,
    schemes: schemes.toSorted(),
    guessed: guessed?.length ? guessed.toSorted() : undefined,
    requirements: requirements.map((names) => names.toSorted()),
  };
}

export async function recordCards(clients: Program[]): Promise<Recording> {
  const cards = fixtureCards();
  const texts = cards.map(textOf);
  const replies = await Promise.all(clients.map((client) => readCards(client, texts)));
  const lines = cards.map(({ name, text, file, clients: before }, index) => {
    const recorded = { ...before };
    clients.forEach(({ sdk }, position) => (recorded[sdk.id] = asRecorded(replies[position]![index]!)));
    const sorted = Object.entries(recorded).sort(([a], [b]) => (a < b ? -1 : 1));
    return { name, text, file, clients: Object.fromEntries(sorted) };
  });
  return { file: FILE, lines };
}
