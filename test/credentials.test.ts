import { join } from "node:path";
import { expect, test } from "vitest";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { cardIn } from "../src/core/card/card.ts";
import { credentialFieldsOf } from "../src/core/security/credential-fields.ts";
import { prepareJob } from "../src/inspect/jobs.ts";
import { inspect } from "../src/node/index.ts";
import { guardedTransport } from "../src/node/transport.ts";
import { startAgent } from "./support/agents.ts";
import { CARD, CARD_0_3, pretty } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { json, redirect, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";
import { CLIENT, requiringToken, startTokenServer, TOKEN } from "./support/token-server.ts";

const LOCAL = { transport: guardedTransport(), reach: "local" };
const BEARER = [`Authorization: Bearer ${TOKEN}`];
const reachable = ({ live }) => live.filter(({ check, binding }) => check === "reachable" && binding !== "GRPC");
const outcomes = (result) => reachable(result).map(({ outcome }) => outcome);
const askForToken = (tokenUrl, context = LOCAL) =>
  prepareJob("token", { tokenUrl, scopes: [], client: CLIENT }, context)();

async function securedAgent() {
  const tokens = await running(startTokenServer());
  const agent = await running(startAgent({ token: TOKEN, guarded: true, lie: requiringToken(tokens) }));
  return { tokens, agent };
}

test("both layouts give the same fields, those of required schemes first", () => {
  const tokenUrl = "https://id.example.com/token";
  const flows = { clientCredentials: { tokenUrl, scopes: { read: "", write: "" } } };
  const current = {
    ...CARD,
    securitySchemes: {
      login: { httpAuthSecurityScheme: { scheme: "Basic" } },
      key: { apiKeySecurityScheme: { location: "cookie", name: "sid" } },
      unusable: { apiKeySecurityScheme: { location: "header", name: "a: b" } },
      oauth: { oauth2SecurityScheme: { flows } },
    },
    securityRequirements: [{ schemes: { oauth: { list: ["read"] } } }],
  };
  const legacy = {
    ...CARD_0_3,
    securitySchemes: {
      login: { type: "http", scheme: "basic" },
      key: { type: "apiKey", in: "cookie", name: "sid" },
      oauth: { type: "oauth2", flows },
    },
    security: [{ oauth: ["read"] }],
  };
  for (const card of [current, legacy]) {
    expect(credentialFieldsOf(cardIn(pretty(card)))).toEqual([
      { kind: "clientCredentials", tokenUrl, scopes: ["read"] },
      { kind: "bearer" },
      { kind: "basic" },
      { kind: "apiKey", location: "cookie", name: "sid" },
    ]);
  }
});

test("client credentials become a token that gets in, and neither is in the report", async () => {
  const { tokens, agent } = await securedAgent();
  await inspect(agent.url, { live: true });
  expect(tokens.forms).toEqual([]);
  const result = await inspect(agent.url, { live: true, clientCredentials: CLIENT, allowOrigins: [tokens.url] });
  expect(outcomes(result)).toEqual(["confirmed", "confirmed"]);
  expect(tokens.forms).toEqual([{ grant_type: "client_credentials", scope: "tides.read" }]);
  for (const secret of [TOKEN, CLIENT.secret]) expect(JSON.stringify(result)).not.toContain(secret);
});

test("the command signs in for a card file, and says which host gets the secret", async () => {
  const { tokens, agent } = await securedAgent();
  const file = join(folderWith({ "card.json": pretty(agent.card) }), "card.json");
  const env = { CARDLENS_CLIENT_ID: CLIENT.id, CARDLENS_CLIENT_SECRET: CLIENT.secret };
  const { stdout, stderr } = await cardlens(
    ["check", "--live", "--client-credentials", "--allow-origin", tokens.url, "--format", "json", file],
    {
      env,
    },
  );
  expect(stderr).toContain(`client secret to 127.0.0.1:${tokens.port}`);
  expect(outcomes(JSON.parse(stdout).results[0])).toEqual(["confirmed", "confirmed"]);
});

test("a refused client is told why, less the secret that the server echoes", async () => {
  const { tokens, agent } = await securedAgent();
  const { status, message } = await inspect(agent.url, {
    live: true,
    clientCredentials: { ...CLIENT, secret: "not the one" },
    allowOrigins: [tokens.url],
  });
  expect(status).toBe("protected");
  expect(message).toBe(
    `127.0.0.1:${tokens.port} gave no token. It answered HTTP 401 with invalid_client: Unknown: Basic …. Check your client ID and secret, and that they have the card's scopes.`,
  );
});

test("a secret follows no redirect, and goes to no public host over http", async () => {
  const other = await running(startMock());
  const moved = await running(startMock({ "*": redirect(other.url, 307) }));
  expect((await askForToken(moved.url)).failure).toContain("follows no redirect");
  expect(other.requests).toEqual([]);
  const transport = { http: () => expect.unreachable() };
  expect((await askForToken("http://id.example.com/token", { ...LOCAL, transport })).failure).toContain("needs https");
});

test("a public relay takes neither a client secret nor a cookie", () => {
  const context = { ...LOCAL, isPublic: true };
  expect(() => askForToken("http://127.0.0.1/token", context)).toThrow("takes no client secrets");
  expect(() => prepareJob("fetch", { address: "localhost", headers: ["Cookie: a=b"] }, context)).toThrow("Cookie");
});

test.each(["states", "omits"])(
  "a header for localhost is held back from 127.0.0.1 until that is allowed, when the card %s its scheme",
  async (card) => {
    const agent =
      card === "states" ? (await securedAgent()).agent : await running(startAgent({ token: TOKEN, guarded: true }));
    const address = `http://localhost:${agent.port}`;
    const { conclusion } = await inspect(address, { live: true, headers: BEARER });
    expect([conclusion.reason, ...conclusion.caveats].join()).toContain(
      `given for ${address}, so ${agent.url} did not get them`,
    );
    const allowed = await inspect(address, { live: true, headers: BEARER, allowOrigins: [agent.url] });
    // A caller who has only the card is still refused by an agent whose card omits the scheme.
    expect(outcomes(allowed)).toEqual(Array(2).fill(card === "states" ? "confirmed" : "contradicted"));
    expect(reachable(allowed)[0].reply).toContain("-32001");
  },
);

test("a key in the query is held back along a redirect that repeats it, and is in no trail or transcript", async () => {
  // Too short for any mask to hide.
  const query = { key: "z9q" };
  const home = await running(startMock());
  const card = { ...CARD, supportedInterfaces: [{ ...CARD.supportedInterfaces[0], url: `${home.url}/rpc` }] };
  home.routes[WELL_KNOWN] = (request, response) =>
    (request.url.endsWith("?key=z9q") ? json(card) : reply(401))(request, response);
  const front = await running(
    startMock({ "*": (request, response) => redirect(home.url + request.url)(request, response) }),
  );

  const refused = await inspect(front.url, { query });
  expect(refused.message).toContain(`given for ${front.url}, so ${home.url} did not get them`);
  const allowed = await inspect(front.url, { query, live: true, allowOrigins: [home.url] });
  expect(home.requests.map(({ path }) => path)).toContain("/rpc?key=z9q");
  expect(reachable(allowed)[0].curl).toContain(`--url-query 'key='"$A2A_KEY"`);
  expect(JSON.stringify([refused, allowed])).not.toContain("z9q");
});
