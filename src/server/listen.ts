import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { TIME_LIMITS } from "../inspect/session.ts";

export interface Listening {
  port: number;
  /** Stops taking requests, and resolves once those under way have been answered. */
  close(): Promise<void>;
}

const IDLE_SWEEP_MS = 100;

export async function listen(app: Hono, port: number, host: string): Promise<Listening> {
  const handle = getRequestListener(app.fetch);
  const server = createServer({ requestTimeout: TIME_LIMITS.inspectionMs }, (...call) => void handle(...call));
  await once(server.listen(port, host), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      // A kept-alive connection would hold the server open long after its last reply.
      const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
      const cutOff = setTimeout(() => server.closeAllConnections(), TIME_LIMITS.inspectionMs);
      await once(server.close(), "close");
      clearInterval(sweep);
      clearTimeout(cutOff);
    },
  };
}
