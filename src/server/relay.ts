// The routes under /api. The page names what to inspect; the jobs decide every method, path and body.
import { getConnInfo } from "@hono/node-server/conninfo";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { tryParse } from "../core/json/value.ts";
import { InputError } from "../inspect/address.ts";
import { type JobContext, JOB_NAMES, prepareJob } from "../inspect/jobs.ts";
import type { TimeLimits } from "../inspect/session.ts";
import { Admission, type AdmissionLimits, clientAddress } from "./admission.ts";
import type { Guard } from "../node/guard.ts";
import { ownPageOnly } from "./own-page-only.ts";
import { RELAY_FAILED, Progress } from "./progress.ts";
import { guardedTransport, type LocalNetwork } from "../node/transport.ts";

export interface RelayOptions {
  isPublic: boolean;
  /** How many proxies stand in front, each of which appends to X-Forwarded-For. */
  trustedProxies?: number;
  guard?: Guard;
  /** Ignored in public mode. */
  network?: LocalNetwork;
  timeLimits?: TimeLimits;
  admissionLimits?: AdmissionLimits;
}

const MAX_REQUEST_BYTES = 64 * 1024;

export function createRelay({
  isPublic,
  trustedProxies = 0,
  guard,
  network,
  timeLimits,
  admissionLimits,
}: RelayOptions): Hono {
  const relay = new Hono();
  const admission = new Admission(admissionLimits);
  const settings: JobContext = {
    transport: guardedTransport(guard, isPublic ? {} : network),
    reach: isPublic ? "public" : "local",
    limits: timeLimits,
    isPublic,
  };

  if (!isPublic) relay.use(ownPageOnly);
  relay.use("/api/*", async (context, next) => {
    context.header("Cache-Control", "no-store");
    await next();
  });
  relay.get("/api/health", (context) => context.json({ status: "ok", mode: isPublic ? "public" : "local" }));

  const limit = bodyLimit({
    maxSize: MAX_REQUEST_BYTES,
    onError: (context) => context.json({ error: "The request is larger than the limit of 64 KiB." }, 413),
  });
  for (const name of JOB_NAMES) {
    relay.post(`/api/${name}`, limit, async (context) => {
      // Another site can send a form without a preflight, but not JSON.
      if (!context.req.header("content-type")?.startsWith("application/json")) {
        return context.json({ error: "Send the request as application/json." }, 415);
      }
      const progress = new Progress();
      const work = prepareJob(name, tryParse(await context.req.text()) ?? null, { ...settings, ...progress.hooks });
      const peer = getConnInfo(context).remote.address ?? "";
      const client = clientAddress(peer, context.req.header("x-forwarded-for"), trustedProxies);
      const leave = isPublic ? admission.enter(client) : undefined;
      if (typeof leave === "object") {
        return context.json({ error: leave.message }, leave.status, { "Retry-After": String(leave.retryAfterSeconds) });
      }
      return progress.stream(context, () => work().finally(leave));
    });
  }

  relay.onError((error, context) =>
    error instanceof InputError
      ? context.json({ error: error.message }, 400)
      : context.json({ error: RELAY_FAILED }, 500),
  );
  return relay;
}
