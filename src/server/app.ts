// The relay and the built page behind one set of security headers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { contentSecurityPolicy, withRelayTag } from "./page-policy.ts";
import { createRelay, type RelayOptions } from "./relay.ts";

export interface AppOptions extends RelayOptions {
  /** The folder of the built page. */
  webRoot: string;
}

export function createApp(options: AppOptions): Hono {
  const page = withRelayTag(readFileSync(join(options.webRoot, "index.html"), "utf8"), options.isPublic);
  const app = new Hono();

  // HSTS is left to whatever terminates TLS.
  app.use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: "DENY" }));
  app.use(async (context, next) => {
    context.header("Content-Security-Policy", `${contentSecurityPolicy("'self'")}; frame-ancestors 'none'`);
    await next();
  });
  app.route("/", createRelay(options));
  app.on("GET", ["/", "/index.html"], (context) => context.html(page, 200, { "Cache-Control": "no-cache" }));
  app.get(
    "*",
    async (context, next) => {
      await next();
      if (!context.res.ok) return;
      // The name of an asset holds a hash of its contents.
      const isAsset = context.req.path.startsWith("/assets/");
      context.header("Cache-Control", isAsset ? "public, max-age=31536000, immutable" : "public, max-age=3600");
      if (context.req.path.startsWith("/schemas/")) context.header("Access-Control-Allow-Origin", "*");
    },
    serveStatic({ root: options.webRoot, precompressed: true }),
  );
  return app;
}
