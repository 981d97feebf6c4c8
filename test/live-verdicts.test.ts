// Each mock agent gets a live check, and then a message from the real JS clients of both versions.
import { Message } from "@a2a-js/sdk";
import * as sdk1 from "@a2a-js/sdk/client";
import * as sdk0 from "a2a-sdk-0.3/client";
import { describe, expect, test } from "vitest";
import { authEndpointsToProbe, MAX_AUTH_ENDPOINTS } from "../src/core/agent/live/auth-endpoints.ts";
import { cardIn } from "../src/core/card/card.ts";
import { RULES } from "../src/core/rules/index.ts";
import { BEARER, oauth, requiring, serving } from "../src/core/rules/samples.ts";
import { prepareJob } from "../src/inspect/jobs.ts";
import { inspect } from "../src/node/index.ts";
import { guardedTransport } from "../src/node/transport.ts";
import { startAgent } from "./support/agents.ts";
import { CARD, pretty } from "./support/cards.ts";
import { EXTENSION, MISANSWERING_AGENTS, MOCK_AGENTS, startMockAgent, TOKEN, WORDS } from "./support/mock-agents.ts";
import { reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const text = "When is low water?";
const CLIENTS = {
  "js-1": { sdk: sdk1, message: Message.fromJSON({ messageId: "1", role: "ROLE_USER", parts: [{ text }] }) },
  "js-0.3": { sdk: sdk0, message: { kind: "message", messageId: "1", role: "user", parts: [{ kind: "text", text }] } },
};
const SIGNED_IN = { headers: [`Authorization: Bearer ${TOKEN}`] };
const LIVE_RULES = RULES.filter(({ needs }) => needs === "live" || needs === "calls").map(({ id }) => id);

const faultsIn = ({ findings }) =>
  findings.filter(({ rule, severity }) => LIVE_RULES.includes(rule) && severity !== "hint");
const namesOf = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

/** Like Cardlens, the client names an extension only if the card does. */
async function send({ sdk, message }, { url, card }, isSignedIn) {
  const serviceParameters = {
    ...(isSignedIn && { Authorization: `Bearer ${TOKEN}` }),
    ...(card.capabilities.extensions && { "A2A-Extensions": EXTENSION }),
  };
  const client = await new sdk.ClientFactory().createFromUrl(url);
  return JSON.stringify(await client.sendMessage({ message }, { serviceParameters }));
}

test.each(Object.entries(MOCK_AGENTS))("an agent that %s", async (_name, kind) => {
  const { finds, isSignedIn } = kind;
  const agent = await running(startMockAgent(kind));
  const report = await inspect(agent.url, { live: true, ...(isSignedIn && SIGNED_IN) });
  const faults = faultsIn(report);
  expect(namesOf(faults)).toEqual(finds ? [finds[0]] : []);
  expect(faults.map(({ message }) => message).join("")).toMatch(finds?.[1] ?? /^$/);

  const isConfirmed = report.live[0].outcome === "confirmed";
  const green = report.clients.filter(({ client, usable }) => client in CLIENTS && usable && isConfirmed);
  expect(green.length > 0 || finds !== undefined).toBe(true);
  for (const { client } of green) expect(await send(CLIENTS[client], agent, isSignedIn)).toContain(WORDS);
});

test.each(Object.entries(MISANSWERING_AGENTS))(
  "an agent that %s fails the test message and the client alike",
  async (_name, kind) => {
    const agent = await running(startMockAgent(kind));
    expect((await inspect(agent.url, { send: text })).clients[0]).toMatchObject({ client: "js-1", usable: false });
    await expect(send(CLIENTS["js-1"], agent)).rejects.toThrow(/./);
  },
);

describe.each(["1.0", "0.3"])("an SDK agent of %s", (version) => {
  test("that checks its token only over HTTP is found out over gRPC", async () => {
    const security =
      version === "1.0"
        ? requiring(BEARER)
        : { securitySchemes: { main: { type: "http", scheme: "Bearer" } }, security: [{ main: [] }] };
    const lie = (card) => ({ ...card, ...security });
    const agent = await running(startAgent({ version, token: TOKEN, guarded: true, verbatim: true, lie }));
    const faults = faultsIn(await inspect(agent.url, { live: true, ...SIGNED_IN }));
    expect(namesOf(faults)).toEqual(["warning security-not-enforced"]);
    expect(faults[0].message).toContain("over GRPC the");
  });
});

test("a 1.1 interface is called as 1.1, and HTTP+JSON accepts A2A's media type", async () => {
  const card = (url) => ({
    ...CARD,
    ...serving({ url: `${url}/a2a`, protocolBinding: "HTTP+JSON", protocolVersion: "1.1" }),
  });
  const agent = await running(startMockAgent({ ...MOCK_AGENTS["speaks HTTP+JSON"], card }));
  expect((await inspect(agent.url, { live: true })).live[0].reason).toContain("A2A 1.1");
  const { headers } = agent.requests.find(({ path }) => path.startsWith("/a2a/tasks"));
  expect(headers).toMatchObject({ "a2a-version": "1.1", accept: expect.stringContaining("application/a2a+json") });
});

test("an interface that cannot be called is not passed in silence", async () => {
  const card = (url) => ({ ...CARD, ...serving({ url, protocolBinding: "https://tides.example.com/bindings/morse" }) });
  const agent = await running(startMockAgent({ card, agent: reply(404) }));
  expect(namesOf(faultsIn(await inspect(agent.url, { live: true })))).toEqual(["warning live-unconfirmed"]);
});

describe("a token address", () => {
  const look = (request) => prepareJob("authEndpoints", request, { transport: guardedTransport(), reach: "local" })();
  function endpointsOf(addresses) {
    const schemes = addresses.map((tokenUrl, index) => [
      `s${index}`,
      oauth({ clientCredentials: { tokenUrl, scopes: {} } }),
    ]);
    return authEndpointsToProbe(cardIn(pretty({ ...CARD, securitySchemes: Object.fromEntries(schemes) })));
  }

  test("is left out on a reserved host, and past the cap", () => {
    expect(
      endpointsOf(["auth.example.com", "a.example", "a.invalid", "a.test."].map((host) => `https://${host}/`)),
    ).toEqual([]);
    expect(endpointsOf(Array.from({ length: 50 }, (_, index) => `http://127.0.0.1/${index}`))).toHaveLength(
      MAX_AUTH_ENDPOINTS,
    );
  });

  test("gets no credentials, even on the agent's own origin", async () => {
    const mock = await running(startMock());
    await look({ address: mock.url, ...SIGNED_IN, endpoints: endpointsOf([mock.url.replace("//", "//me:secret@")]) });
    expect(mock.requests.map(({ method, headers }) => [method, headers.authorization])).toEqual([
      ["GET", undefined],
      ["POST", undefined],
    ]);
  });

  test("in a public host's card does not lead to loopback", async () => {
    const mock = await running(startMock());
    const [{ failure }] = await look({ publicOnly: true, endpoints: endpointsOf([mock.url]) });
    expect([failure.cause, mock.connections()]).toEqual(["refused-address", 0]);
  });
});
