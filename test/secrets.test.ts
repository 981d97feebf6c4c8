// A secret reaches no output, in any format, whatever else is wrong and whichever rules are ignored.
import { expect, test } from "vitest";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { MAX_FINDINGS } from "../src/core/common/limits.ts";
import { CARD, cardText } from "./support/cards.ts";
import { cardlens, startServer } from "./support/command.ts";
import { json, redirect, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const SECRET = "Vt47nQe2Hs93Bc5x";
/** Half of it is enough to fail, as outputs cut long values short. */
const TRACE = SECRET.slice(0, 8);
const HEADER = `X-Pass: ${SECRET}`;

/** `sign` is something that every format says, which shows that the run got as far as the scenario. */
async function expectHidden(args, sign, input) {
  for (const format of ["text", "json", "sarif", "github"]) {
    const { stdout, stderr } = await cardlens(["check", "--format", format, ...args], { input });
    expect(stdout + stderr).toContain(sign);
    expect(stdout + stderr).not.toContain(TRACE);
  }
}

const oneLine = (differences) => JSON.stringify({ ...CARD, ...differences });
const withMembers = (members) => oneLine({}).replace(/}$/, `,${members}}`);
const servingAt = (url, differences) => ({
  ...CARD,
  supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  ...differences,
});

test.each([
  ["with its rule ignored", oneLine({ auth: { password: SECRET }, iconUrl: 5 }), "iconUrl"],
  ["in broken JSON", withMembers(`"password":"${SECRET}",`), "comma"],
  ["under a repeated key", withMembers(`"password":"${SECRET}","password":"x"`), "password"],
  ["that another field repeats", cardText({ clientSecret: SECRET, iconUrl: SECRET }), "iconUrl"],
  ["that a message cuts short", cardText({ iconUrl: `${"a ".repeat(30)}?api_key=${SECRET}` }), "iconUrl"],
  ["past the cap", oneLine({ token: SECRET, defaultInputModes: Array(MAX_FINDINGS + 1).fill(1) }), "defaultInputModes"],
])("a secret in a card, %s", (_how, input, sign) => expectHidden(["--ignore", "secret", "-"], sign, input));

test("a key in the address given, and in the one that the card names", async () => {
  const agent = await running(startMock());
  agent.routes[WELL_KNOWN] = json(servingAt(`${agent.url}/rpc?api_key=${SECRET}`));
  await expectHidden(["--live", `${agent.url}${WELL_KNOWN}?api_key=${SECRET}`], "404");
  expect(agent.requests.map(({ path }) => path)).toContain(`/rpc?api_key=${SECRET}`);
});

test.each([
  [[`http://me:${SECRET}@bad host`], "not an address"],
  [[`http://me:a/${SECRET}@localhost`], "not an address"],
  [[`http://bad host/?token=${SECRET}`], "not an address"],
  [[`Authorization: Bearer ${SECRET}`], "Cannot read"],
  [[`--heder=Authorization: Bearer ${SECRET}`, "-"], "unknown option"],
])("a secret in the unusable arguments %j", (args, sign) => expectHidden(args, sign));

test("a login that the server echoes", async () => {
  const echo = (request, response) =>
    reply(401, "", { "www-authenticate": atob(request.headers.authorization.slice(6)) })(request, response);
  const { url } = await running(startMock({ "*": echo }));
  await expectHidden([url.replace("//", `//me:${SECRET}@`)], "401");
});

const ECHOES = {
  "a refusal": () => ({ "*": reply(401, "", { "www-authenticate": `Bearer error="bad ${SECRET}"` }) }),
  "a header that is cut short": () => ({ "*": reply(401, "", { server: "x".repeat(490) + SECRET }) }),
  "a redirect": () => ({ [WELL_KNOWN]: redirect(`/login?as=${SECRET}`) }),
  "a body that is no card": () => ({ "*": json({ seen: SECRET }) }),
  "a call's reply": (url) => ({ [WELL_KNOWN]: json(servingAt(`${url}/rpc`)), "/rpc": reply(404, `No ${SECRET}`) }),
};

async function startEchoing(routesAt) {
  const agent = await running(startMock());
  Object.assign(agent.routes, routesAt(agent.url));
  return agent;
}

test.each([
  ...Object.entries(ECHOES),
  ["the card", (url) => ({ [WELL_KNOWN]: json(servingAt(`${url}/rpc`, { name: SECRET, iconUrl: SECRET })) })],
])("the command hides a header that is echoed in %s", async (_where, routesAt) => {
  const { url, port, requests } = await startEchoing(routesAt);
  await expectHidden(["--live", "--send", "When?", "--header", HEADER, url], String(port));
  expect(requests[0].headers["x-pass"]).toBe(SECRET);
});

test.each(Object.entries(ECHOES))("the relay hides a header that is echoed in %s", async (_where, routesAt) => {
  const [{ url }, relay] = await Promise.all([startEchoing(routesAt), running(startServer())]);
  const target = { url: `${url}/rpc`, binding: "JSONRPC", version: "1.0" };
  const request = {
    address: url,
    headers: [HEADER],
    targets: [target],
    target,
    text: "When?",
    addresses: [url + WELL_KNOWN],
  };
  for (const job of ["fetch", "live", "keys", "send"]) {
    const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
    const lines = await (await fetch(new URL(`api/${job}`, relay.url), options)).text();
    expect(lines).toContain('{"result":');
    expect(lines).not.toContain(TRACE);
  }
});

test.each(["fix", "upgrade"])("%s keeps a secret in the card and out of its notes", async (command) => {
  const { stdout, stderr } = await cardlens([command, "-"], {
    input: cardText({ clientSecret: SECRET, iconUrl: SECRET, capabilities: { streaming: SECRET } }),
  });
  expect([stdout.includes(SECRET), stderr.includes(TRACE)]).toEqual([true, false]);
});
