// The real JS clients of both versions call an SDK agent, knowing only the converted card that it serves.
import { Message } from "@a2a-js/sdk";
import * as sdk1 from "@a2a-js/sdk/client";
import * as sdk0 from "a2a-sdk-0.3/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { convert } from "../src/core/index.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { ANSWER, startAgent } from "./support/agents.ts";
import { pretty } from "./support/cards.ts";

const TOKEN = "tide-token";
const text = "When is high water?";

const CLIENTS = {
  "js-1": {
    sdk: sdk1,
    message: Message.fromJSON({ messageId: "1", role: "ROLE_USER", parts: [{ text }] }),
    requiredIn: (card) => Object.keys(card.securityRequirements?.[0].schemes ?? {}),
  },
  "js-0.3": {
    sdk: sdk0,
    message: { kind: "message", messageId: "1", role: "user", parts: [{ kind: "text", text }] },
    requiredIn: (card) => Object.keys(card.security?.[0] ?? {}),
  },
};

/** It presents the token only if the card, as the SDK read it, asks for the scheme. */
async function call({ sdk, message, requiredIn }, url, token) {
  const card = await new sdk.DefaultAgentCardResolver().resolve(url);
  const client = await new sdk.ClientFactory().createFromAgentCard(card);
  const serviceParameters = requiredIn(card).includes("main") ? { Authorization: `Bearer ${token}` } : {};
  return JSON.stringify(await client.sendMessage({ message }, { serviceParameters }));
}

describe.each([
  ["with no sign-in", {}, false],
  ["with sign-in", requiring(BEARER), true],
])("an agent %s", (_, security, guarded) => {
  test.each([
    ["both", "js-1"],
    ["both", "js-0.3"],
    ["0.3", "js-0.3"],
  ])("whose card is converted to %s answers %s", async (to, id) => {
    function converted(card) {
      const supportedInterfaces = card.supportedInterfaces.filter(({ protocolVersion }) => protocolVersion === "1.0");
      return JSON.parse(convert(pretty({ ...card, ...security, supportedInterfaces }), { to }).text);
    }
    const agent = await startAgent({ compat: true, token: TOKEN, guarded, lie: converted, verbatim: true });
    onTestFinished(() => agent.close());

    expect(await (await fetch(`${agent.url}/.well-known/agent-card.json`)).json()).toEqual(agent.card);
    expect(await call(CLIENTS[id], agent.url, TOKEN)).toContain(ANSWER);
    if (guarded) await expect(call(CLIENTS[id], agent.url, "wrong")).rejects.toThrow(/401/);
    expect(agent.activity.executions).toBe(1);
  });
});
