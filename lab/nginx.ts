// A real nginx on loopback, which serves each agent under a prefix that it strips, and buffers as it does by default.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LabError } from "./toolchains.ts";

export interface Upstream {
  url: string;
  /** Whether its card leaves the prefix out, as when an agent builds its address from the request. */
  forgetsPrefix?: boolean;
  /** Whether it takes only 10 requests a second, with no burst. */
  isRateLimited?: boolean;
}

const LIMIT = "limit_req zone=agents;";

/** The card is rewritten to the address that the agent would be set up with. */
const locationsOf = (origin: string, prefix: string, { url, forgetsPrefix, isRateLimited }: Upstream): string => `
  location ${prefix}/ { ${isRateLimited ? LIMIT : ""} proxy_pass ${url}/; }
  location ${prefix}/.well-known/ {
    ${isRateLimited ? LIMIT : ""}
    proxy_pass ${url}/.well-known/;
    sub_filter ${url} ${origin}${forgetsPrefix ? "" : prefix};
  }`;

const configurationOf = (port: number, locations: string[]): string => `
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
  access_log off;
  server_tokens off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`).join(" ")}
  map $uri $agent { ~^(/agents/[0-9]+) $1; }
  limit_req_zone $agent zone=agents:1m rate=10r/s;
  sub_filter_types *;
  sub_filter_once off;
  server {
    listen 127.0.0.1:${port};
    location / { return 404; }
    ${locations.join("")}
  }
}`;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** `work` gets each upstream's address behind the proxy, and a count of the requests that the rate limit has refused. */
export async function behindNginx<Result>(
  upstreams: Upstream[],
  work: (urls: string[], refusedRequests: () => number) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const prefixes = upstreams.map((_, index) => `/agents/${index}`);
  const folder = mkdtempSync(join(tmpdir(), "cardlens-nginx-"));
  const locations = upstreams.map((upstream, index) => locationsOf(origin, prefixes[index]!, upstream));
  writeFileSync(join(folder, "nginx.conf"), configurationOf(port, locations));
  // Debian keeps it outside an ordinary user's path.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-e", "stderr", "-c", "nginx.conf"], {
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = new Promise((resolve) => nginx.on("close", resolve));
  try {
    await once(nginx, "spawn").catch(() => {
      throw new LabError("The lab needs nginx, and cannot run `nginx`.");
    });
    while (!(await fetch(origin).catch(() => undefined))) {
      if (nginx.exitCode !== null) throw new LabError("nginx did not start.");
      await sleep(50);
    }
    const refusedRequests = (): number =>
      readFileSync(join(folder, "error.log"), "utf8").split("limiting requests").length - 1;
    return await work(
      prefixes.map((prefix) => origin + prefix),
      refusedRequests,
    );
  } finally {
    nginx.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
}
