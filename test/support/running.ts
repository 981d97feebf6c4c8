import { onTestFinished } from "vitest";
import { Session } from "../../src/inspect/session.ts";
import { guardedTransport } from "../../src/node/transport.ts";

/** Awaits a server and closes it when the current test ends. */
export async function running(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

export const newSession = (options = {}) => new Session({ transport: guardedTransport(), reach: "local", ...options });

/** Lets a loopback mock stand in for a public host. Hosts not named here go to `otherwise`. */
export const posingAsPublic = (hostnames, otherwise) => (hostname, reach) =>
  hostnames.includes(hostname)
    ? Promise.resolve({ addresses: ["127.0.0.1"], zone: "public" })
    : otherwise(hostname, reach);
