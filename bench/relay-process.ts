// A public relay whose guard takes every host for a public one on loopback. It runs apart, so that its memory is its own.
import { listen } from "../src/server/listen.ts";
import { createRelay } from "../src/server/relay.ts";

const guard = (): Promise<{ addresses: string[]; zone: "public" }> =>
  Promise.resolve({ addresses: ["127.0.0.1"], zone: "public" });
const { port } = await listen(createRelay({ isPublic: true, trustedProxies: 1, guard }), 0, "127.0.0.1");

process.on("message", () => {
  globalThis.gc!();
  process.send!(process.memoryUsage());
});
process.send!(port);
