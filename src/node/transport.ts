// The transport of the relay and the command. Every connection goes to an address that the guard has cleared.
import { isIP, type LookupFunction } from "node:net";
import { Agent, fetch } from "undici";
import type { HttpReply, HttpRequest, Transport } from "../inspect/transport.ts";
import { connectionError } from "./connection-errors.ts";
import { clear, createGuard, type Guard } from "./guard.ts";

export function guardedTransport(guard: Guard = createGuard()): Transport {
  return {
    http: (request) => sendHttp(guard, request),
    async grpc(request) {
      const clearance = await clear(guard, request.url, request.reach, request.signal);
      return (await import("./grpc.ts")).sendGrpc(request, clearance);
    },
  };
}

async function sendHttp(guard: Guard, { url, method, headers, body, reach, signal }: HttpRequest): Promise<HttpReply> {
  const { addresses, zone } = await clear(guard, url, reach, signal);
  const cleared = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_hostname, _options, answer) => answer(null, cleared);
  // A pool shared between requests could hand one caller a connection that was cleared for another.
  const dispatcher = new Agent({ connect: { lookup, autoSelectFamily: true } });
  signal.addEventListener("abort", () => void dispatcher.destroy(), { once: true });

  try {
    const options = { method, headers: { "user-agent": "cardlens", ...headers }, body, signal, dispatcher };
    const response = await fetch(url, { ...options, redirect: "manual" });
    return { response: response as unknown as Response, zone };
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    throw connectionError(cause?.code ?? cause?.message ?? "", url);
  }
}
