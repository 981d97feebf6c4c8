import { once } from "node:events";
import { createServer } from "node:http";

/** Starts any HTTP server on a free loopback port. */
export async function onLoopback(server) {
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    connections: () => connections,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** `routes` maps a path, or "*", to a handler. Every other path is a 404. */
export async function startMock(routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ method: request.method, path: request.url, headers: request.headers });
    (routes[request.url.split("?")[0]] ?? routes["*"] ?? reply(404))(request, response);
  });
  return { ...(await onLoopback(server)), requests, routes };
}

/** A port on which nothing listens. */
export async function closedPort() {
  const mock = await startMock();
  await mock.close();
  return mock.port;
}

export const reply =
  (status, body = "", headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

export const json = (value, headers = {}, status = 200) =>
  reply(status, JSON.stringify(value, null, 2), { "content-type": "application/json", ...headers });

export const redirect = (location, status = 302) => reply(status, "", { location });
export const stall = () => {};

/** Writes `chunk` for as long as the caller listens. */
export const endless =
  (chunk, everyMs, headers = {}) =>
  (_request, response) => {
    response.writeHead(200, headers);
    const timer = setInterval(() => response.write(chunk), everyMs);
    response.on("close", () => clearInterval(timer));
  };
