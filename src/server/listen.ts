import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { TIME_LIMITS } from "../inspect/session.ts";

export interface Listening {
  port: number;
  /** Stops taking requests, and resolves once those under way have been answered. */
  close(): Promise<void>;
}

export async function listen(app: Hono, port: number, host: string): Promise<Listening> {
  const handle = getRequestListener(app.fetch);
  const server = createServer({ requestTimeout: TIME_LIMITS.inspectionMs }, (...call) => void handle(...call));

  // Node's closeIdleConnections spares a connection that has sent nothing, or only part of a request's head.
  const unanswered = new Map<Socket, Set<ServerResponse>>();
  function closeIfIdle(socket: Socket): void {
    if (!server.listening && unanswered.get(socket)?.size === 0) socket.destroySoon();
  }
  server.on("connection", (socket) => {
    unanswered.set(socket, new Set());
    socket.once("close", () => unanswered.delete(socket));
  });
  server.on("request", ({ socket }, response) => {
    unanswered.get(socket)?.add(response);
    response.once("close", () => {
      unanswered.get(socket)?.delete(response);
      closeIfIdle(socket);
    });
  });

  await once(server.listen(port, host), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), TIME_LIMITS.inspectionMs);
      server.close();
      for (const socket of unanswered.keys()) closeIfIdle(socket);
      await once(server, "close");
      clearTimeout(cutOff);
    },
  };
}
