// The lab's clients have no credentials, so they reach a signed-in agent through a proxy that adds some.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** `work` gets a function that turns the agent's addresses in a text into the proxy's. Cards are turned likewise. */
export async function withCredentialsProxy<Result>(
  port: number,
  credentials: Record<string, string>,
  work: (proxied: (text: string) => string) => Promise<Result>,
): Promise<Result> {
  const proxied = (addresses: string): string =>
    addresses.replaceAll(`127.0.0.1:${port}`, `127.0.0.1:${(server.address() as AddressInfo).port}`);
  const server = createServer((incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, ...credentials, "accept-encoding": "identity" };
    const upstream = request({ host: "127.0.0.1", port, method, path, headers, agent: false }, (reply) => {
      const { "content-length": _length, ...kept } = reply.headers;
      outgoing.writeHead(reply.statusCode!, kept);
      if (method === "GET") void text(reply).then((card) => outgoing.end(proxied(card)));
      else reply.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(proxied);
  } finally {
    server.close().closeAllConnections();
  }
}
