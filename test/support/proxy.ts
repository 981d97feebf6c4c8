import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { onLoopback } from "./mock.ts";

/** A forward proxy that wants this login. Whatever host is asked for, it forwards to that port on loopback. */
export async function startProxy(login) {
  const asked = [];
  const admits = ({ headers }) => headers["proxy-authorization"] === `Basic ${btoa(login)}`;
  const server = createServer((incoming, response) => {
    asked.push(incoming.url);
    if (!admits(incoming)) return void response.writeHead(407).end();
    const { port, pathname: path } = new URL(incoming.url);
    const forward = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    const outgoing = request({ host: "127.0.0.1", port, path, method: incoming.method }, forward);
    incoming.pipe(outgoing.on("error", () => response.destroy()));
  });
  server.on("connect", (incoming, socket) => {
    asked.push(incoming.url);
    if (!admits(incoming)) return void socket.on("error", () => {}).end("HTTP/1.1 407 No\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(incoming.url.split(":").at(-1)), "127.0.0.1"), socket, () => {});
  });
  const proxy = await onLoopback(server);
  return { ...proxy, asked, withLogin: (given = login) => `http://${given}@127.0.0.1:${proxy.port}` };
}
