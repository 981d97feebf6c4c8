// A loopback server that gives one card at every path, byte for byte, for `read` and `verify`.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";

export interface CardHost {
  url: string;
  card: string;
  lastRequest?: IncomingMessage;
}

/** It never keeps the process alive, so it needs no closing. */
export async function hostCard(card = ""): Promise<CardHost> {
  const host: CardHost = { url: "", card };
  const server = createServer((request, response) => {
    host.lastRequest = request;
    response.setHeader("content-type", "application/json").end(host.card);
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return host;
}
