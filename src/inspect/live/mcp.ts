import { readUpTo } from "../../core/common/limits.ts";
import { Place } from "../../core/json/place.ts";
import { isObject, tryParse } from "../../core/json/value.ts";
import { exchange } from "../exchange.ts";
import type { CallContext } from "./call.ts";
import { httpSignal } from "./signals.ts";

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
const HEADERS = { accept: "application/json, text/event-stream", "content-type": "application/json" };
const LONGEST_PONG = 4096;

/** MCP's `ping` changes nothing, whereas `initialize` would open a session. */
export async function answersAsMcp({ session, target, url }: CallContext): Promise<boolean> {
  const { answer } = await exchange(session, { url, method: "POST", headers: HEADERS, body: PING }, async ({ body }) =>
    new TextDecoder().decode((body && (await readUpTo(body, LONGEST_PONG).catch(() => undefined))) ?? undefined),
  );
  if (!answer) return false;
  const reply = tryParse(/^data:(.*)$/m.exec(answer.body)?.[1] ?? answer.body);
  const signal = httpSignal({ ...target, binding: "JSONRPC" }, answer.status, reply);
  const result = Place.root(reply ?? null).at("result").value;
  return signal === "mcp" || (signal === "result" && isObject(result) && Object.keys(result).length === 0);
}
