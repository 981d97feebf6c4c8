import { isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import { withoutBrackets, zoneOfHost } from "../core/common/hosts.ts";
import { InputError } from "../inspect/address.ts";
import { type CertificateOptions, readCertificate } from "../node/client-certificate.ts";
import { proxiesIn } from "../node/proxies.ts";
import { createApp } from "../server/app.ts";
import { listen } from "../server/listen.ts";
import { print } from "./output.ts";

export interface ServeFlags extends CertificateOptions {
  port: number;
  host: string;
  public?: true;
  trustProxy?: number;
}

/** The bundled command lies in dist/node, and the page beside it. */
const WEB_ROOT = "../web";

export async function serve({ port, host, trustProxy, ...flags }: ServeFlags): Promise<void> {
  const hostname = isIPv6(host) ? `[${host}]` : host.toLowerCase();
  const isPublic = flags.public ?? zoneOfHost(hostname) !== "loopback";
  if (isPublic && flags.cert !== undefined) {
    throw new InputError("--cert is for a local server. A public one would present it for anyone.");
  }
  const network = { proxies: proxiesIn(process.env), certificate: await readCertificate(flags) };
  const webRoot = fileURLToPath(new URL(WEB_ROOT, import.meta.url));
  const app = createApp({ isPublic, trustedProxies: trustProxy, network, webRoot });

  const server = await listen(app, port, withoutBrackets(host)).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "the port is in use. Choose another with --port" : code;
    throw new InputError(`Cannot listen on ${hostname}:${port}: ${cause}.`);
  });
  const reach = isPublic ? "Public mode: the relay reaches public addresses only." : "Press Ctrl+C to stop.";
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  await print(`Cardlens is at http://${hostname}:${server.port}/\n${reach}\n`);
}
