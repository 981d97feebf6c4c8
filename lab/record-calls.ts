// Records whose message is answered when each client calls each server, whose card says truly what it speaks.
import { callAgent, echoCard, interfaceAt, serveAgent } from "./agents.ts";
import { hostCard } from "./card-host.ts";
import type { AgentOptions } from "./contract.ts";
import type { Program } from "./program.ts";
import { readRecording, type Recording, updated } from "./recording.ts";
import type { Sdk } from "./sdks.ts";

export interface RecordedCall {
  name: string;
  client: string;
  /** The version that the client spoke, if it was built, and the one that the server serves. */
  speaks?: string;
  serves: string;
  answered: { streamed: boolean; plain: boolean };
  /** `$BASE` stands for the agent's address. */
  card: string;
}

const FILE = "client-calls.jsonl";

export const recordedCalls = (): RecordedCall[] => readRecording(FILE);

const listing = (...supportedInterfaces: ReturnType<typeof interfaceAt>[]): string =>
  echoCard("1.0", { supportedInterfaces });

/** `own` sets up the server. A `file` is a card for it in the other version's layout, which is hosted apart. */
function cardsFor({ version }: Sdk): Record<string, { own: Partial<AgentOptions>; file?: string }> {
  if (version === "0.3")
    return {
      sound: { own: {} },
      "listed as 0.3 in the 1.0 layout": { own: {}, file: listing(interfaceAt("0.3")) },
    };
  return {
    sound: { own: {} },
    "HTTP+JSON only": { own: { card: listing(interfaceAt("1.0", "HTTP+JSON")) } },
    "labelled 1.0 in the 0.3 layout": { own: {}, file: echoCard("0.3", { protocolVersion: "1.0" }) },
  };
}

export async function recordCalls(programs: Program[]): Promise<Recording> {
  const lines: RecordedCall[] = [];
  for (const server of programs) {
    for (const [variant, { own, file }] of Object.entries(cardsFor(server.sdk))) {
      const agent = await serveAgent(server, own);
      const url = file ? (await hostCard(file.replaceAll("$BASE", agent))).url : agent;
      const card = file ?? own.card ?? echoCard(server.sdk.version);
      for (const client of programs) {
        const built = await client.ask("read", { url });
        const [streamed, plain] = [await callAgent(client, url), await callAgent(client, url, { plain: true })];
        lines.push({
          name: `${client.sdk.id} calls ${server.sdk.id}, ${variant}`,
          client: client.sdk.id,
          speaks: "error" in built ? undefined : built.speaks,
          serves: server.sdk.version,
          answered: { streamed: streamed.answered, plain: plain.answered },
          card,
        });
      }
    }
  }
  return updated(FILE, lines);
}
