import type { MiddlewareHandler } from "hono";
import { zoneOfHost } from "../core/common/hosts.ts";
import { parseUrl } from "../core/common/urls.ts";

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/**
 * The local relay reaches private addresses, so no other site may use it: not directly, not by pointing its own
 * name at 127.0.0.1, and not through a tunnel.
 */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const headers = context.req.header();
  const own = parseUrl(`http://${headers.host ?? ""}`);
  const refuse = (reason: string): Response =>
    context.json(
      { error: `${reason} This Cardlens serves only its own page; start it with --public to host it.` },
      403,
    );

  if (!own || own.username || zoneOfHost(own.hostname) !== "loopback")
    return refuse("The Host header is not a loopback address.");
  if (headers.origin !== undefined && headers.origin !== own.origin)
    return refuse("The Origin header names another site.");
  if (Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))) return refuse("The request was forwarded.");
  return next();
};
