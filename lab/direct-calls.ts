// Calls an agent with bare HTTP, so that neither Cardlens nor an SDK decides whether it answered.
import { randomUUID } from "node:crypto";
import type { Card } from "../src/core/card/card.ts";

/** The last word of the stub model's answer, which a stream may split into words. */
const ANSWER_MARK = "noon";

function requestsTo(url: string, binding: string | undefined, version: string): [url: string, body: object][] {
  const isLegacy = version === "0.3";
  const messageId = randomUUID();
  const message = { messageId, role: "ROLE_USER", parts: [{ text: "hi" }] };
  if (binding === "HTTP+JSON") {
    const legacy = { messageId, role: "ROLE_USER", content: message.parts };
    return [[`${url}${isLegacy ? "/v1" : ""}/message:send`, { message: isLegacy ? legacy : message }]];
  }
  const legacy = { kind: "message", messageId, role: "user", parts: [{ kind: "text", text: "hi" }] };
  const methods = isLegacy ? ["message/send", "message/stream"] : ["SendMessage", "SendStreamingMessage"];
  const params = { message: isLegacy ? legacy : message };
  return methods.map((method) => [url, { jsonrpc: "2.0", id: "1", method, params }]);
}

/** Each of the card's addresses, with each version in which a message there gets the answer. */
export async function answeringAddresses({ allInterfaces }: Card, headers: Record<string, string>): Promise<string[]> {
  const answering: string[] = [];
  for (const [url, binding] of new Map(allInterfaces.map(({ url, bindingName }) => [url.text!, bindingName])))
    for (const version of ["1.0", "0.3"])
      for (const [target, body] of requestsTo(url, binding, version)) {
        const response = await fetch(target, {
          method: "POST",
          headers: { ...headers, "Content-Type": "application/json", "A2A-Version": version },
          body: JSON.stringify(body),
        });
        if (!(await response.text()).includes(ANSWER_MARK)) continue;
        answering.push(`${new URL(url).pathname} in ${version}`);
        break;
      }
  return answering;
}
