// Records each client's release, and how it asks for the card when it is given an address.
import { echoCard } from "./agents.ts";
import { hostCard } from "./card-host.ts";
import type { Program } from "./program.ts";
import { type Recording, updated } from "./recording.ts";
import { pinsOf } from "./sdks.ts";

export const GIVEN_PATHS = [
  "",
  "/",
  "/agents/tides",
  "/agents/tides/",
  "/agents/tides/card.json",
  "/.well-known/agent-card.json",
  "/agents/tides/.well-known/agent-card.json",
];

export async function recordDiscovery(clients: Program[]): Promise<Recording> {
  const lines = [];
  for (const client of clients) {
    const host = await hostCard(echoCard(client.sdk.version));
    const asks: Record<string, string | undefined> = {};
    for (const path of GIVEN_PATHS) {
      await client.ask("read", { url: host.url + path });
      asks[path] = host.lastRequest?.url;
    }
    const sendsVersion = host.lastRequest?.headers["a2a-version"] !== undefined;
    lines.push({ name: client.sdk.id, packages: pinsOf(client.sdk), sendsVersion, asks });
  }
  return updated("client-discovery.jsonl", lines);
}
