// Agents with faults that frameworks have, and that no SDK's server can be made to show.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Place } from "../src/core/json/place.ts";
import { type Json, type JsonObject, tryParse } from "../src/core/json/value.ts";
import { echoCard } from "./agents.ts";
import type { Sdk } from "./sdks.ts";

export interface Call {
  id: Json;
  method?: string;
  params: Place;
  response: ServerResponse;
}

export type Handler = (call: Call) => unknown;

export interface Mock {
  /** The layout of its card, which offers streaming if the mock answers a streaming call. */
  version: Sdk["version"];
  card?: JsonObject;
  /** By JSON-RPC method, or "*" for all. Unless it says otherwise, the mock knows no task and no other method. */
  answers: Record<string, Handler>;
  /** What the card's address answers to a request without `A2A-Version`, in place of the card. */
  unversionedStatus?: number;
}

export const METHODS = {
  "1.0": { get: "GetTask", send: "SendMessage", stream: "SendStreamingMessage" },
  "0.3": { get: "tasks/get", send: "message/send", stream: "message/stream" },
};

export const http =
  (status: number, body: unknown, headers?: Record<string, string>): Handler =>
  ({ response }) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

export const envelope = (id: Json, result: unknown): object => ({ jsonrpc: "2.0", id, result });

export const result =
  (value: unknown): Handler =>
  (call) =>
    http(200, envelope(call.id, value))(call);

export const error =
  (code: number, message = "Refused", status = 200): Handler =>
  (call) =>
    http(status, { jsonrpc: "2.0", id: call.id, error: { code, message } })(call);

/** Returns its address. It never keeps the process alive, so it needs no closing. */
export async function serveMock({ version, card, answers, unversionedStatus }: Mock): Promise<string> {
  const { get, stream } = METHODS[version];
  const handlers = { [get]: error(-32001), ...answers };
  const served = echoCard(version, { capabilities: { streaming: stream in answers }, ...card });
  const server = createServer(async (request, response) => {
    const body = Place.root(tryParse(await text(request)) ?? null);
    const call = {
      id: body.at("id").value ?? null,
      method: body.at("method").text,
      params: body.at("params"),
      response,
    };
    if (request.url === "/rpc") return (answers["*"] ?? handlers[call.method ?? ""] ?? error(-32601))(call);
    if (request.url !== "/.well-known/agent-card.json") return http(404, {})(call);
    const status = (!request.headers["a2a-version"] && unversionedStatus) || 200;
    return http(status, status === 200 ? JSON.parse(served.replaceAll("$BASE", url)) : {})(call);
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return url;
}
