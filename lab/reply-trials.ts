// Gives one reply to a real client, and to Cardlens's model of that client.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Sent } from "../src/core/agent/evidence.ts";
import { CLIENTS } from "../src/core/clients/index.ts";
import { flawThatStops } from "../src/core/clients/unreadable-replies.ts";
import { Place } from "../src/core/json/place.ts";
import { type Json, type JsonObject, tryParse } from "../src/core/json/value.ts";
import { prepareJob } from "../src/inspect/jobs.ts";
import type { HttpRequest } from "../src/inspect/transport.ts";
import { callAgent, echoCard, interfaceAt } from "./agents.ts";
import type { Program } from "./program.ts";
import { ANSWER, REQUEST_ID, type WireReply } from "./sound-replies.ts";

/**
 * What a real client made of a reply. It "lost" an answer that the reply held, without an error. "empty" is a reply
 * that it took without an error, and whose answer a change had removed.
 */
export type Outcome = "answered" | "raised" | "lost" | "empty";

/** The clients that call such an interface at their default settings. */
export const CALLERS_OF: Record<WireReply["version"], Record<WireReply["binding"], string[]>> = {
  "1.0": { JSONRPC: ["js-1", "python-1", "go", "rust"], "HTTP+JSON": ["js-1", "go", "rust"] },
  "0.3": { JSONRPC: ["js-0.3", "python-1", "python-0.3"], "HTTP+JSON": ["js-0.3"] },
};

function responseTo(request: string, { isStream, bodies }: WireReply): { type: string; body: string } {
  const id = JSON.stringify(Place.root(tryParse(request) ?? null).at("id").value ?? null);
  const write = (body: Json): string => JSON.stringify(body).replaceAll(JSON.stringify(REQUEST_ID), id);
  return isStream
    ? { type: "text/event-stream", body: bodies.map((body) => `data: ${write(body)}\n\n`).join("") }
    : { type: "application/json", body: bodies.map(write).join("") };
}

function cardFor({ version, binding, isStream }: WireReply): string {
  const entry = interfaceAt(version, binding);
  const address: JsonObject =
    version === "1.0" ? { supportedInterfaces: [entry] } : { url: entry.url!, preferredTransport: binding };
  return echoCard(version, { capabilities: { streaming: isStream }, ...address });
}

export interface Trial {
  outcome: Outcome;
  error?: string;
}

/** Undefined for a reply over an interface that this client would not call. */
export async function tryReplies(client: Program, replies: WireReply[]): Promise<(Trial | undefined)[]> {
  let current: WireReply;
  const server = createServer(async (request, response) => {
    const { type, body } =
      request.method === "GET"
        ? { type: "application/json", body: cardFor(current).replaceAll("$BASE", url) }
        : responseTo(await text(request), current);
    response.writeHead(200, { "content-type": type, connection: "close" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    const trials: (Trial | undefined)[] = [];
    for (current of replies) {
      const isCaller = CALLERS_OF[current.version][current.binding].includes(client.sdk.id);
      trials.push(isCaller ? await tryReply(client, url, current) : undefined);
    }
    return trials;
  } finally {
    server.close().closeAllConnections();
  }
}

async function tryReply(client: Program, url: string, { isStream, bodies }: WireReply): Promise<Trial> {
  const { answered, error } = await callAgent(client, url, { expected: ANSWER, plain: !isStream });
  if (error !== undefined) return { outcome: "raised", error };
  if (answered) return { outcome: "answered" };
  return { outcome: JSON.stringify(bodies).includes(ANSWER) ? "lost" : "empty" };
}

/** What `--send` makes of the reply, with no network. A poll for the task gets a 404. */
export function sentWith(reply: WireReply): Promise<Sent> {
  async function http({ body = "" }: HttpRequest): Promise<{ response: Response; zone: "loopback" }> {
    const answer = responseTo(body, reply);
    const response = body.includes("messageId")
      ? new Response(answer.body, { headers: { "content-type": answer.type } })
      : Response.json({ error: { code: -32001, message: "No such task" } }, { status: 404 });
    return { response, zone: "loopback" };
  }
  const { version, binding, isStream } = reply;
  const request = { target: { url: "http://127.0.0.1:8000/a2a", binding, version }, isStream, text: "hello" };
  return prepareJob("send", request, { transport: { http }, reach: "local" })();
}

/** Why Cardlens says that the client cannot read the reply. Undefined is a yes. */
export function objectionTo(sent: Sent, clientId: string): string | undefined {
  const flaw = flawThatStops(
    CLIENTS.find(({ id }) => id === clientId)!,
    sent,
  );
  if (flaw) return [flaw.kind, flaw.site?.field, flaw.site?.found].filter(Boolean).join(" ");
  return sent.answer && sent.streamError === undefined ? undefined : "an error or no result";
}

export function disagreementOn(sent: Sent, clientId: string, outcome: Outcome): "false yes" | "false no" | undefined {
  if (objectionTo(sent, clientId)) return outcome === "answered" ? "false no" : undefined;
  return outcome === "raised" || outcome === "lost" ? "false yes" : undefined;
}
