// The predictions for the JS clients, against the real ones. recorded-clients.test.ts covers the others.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hostCard } from "../lab/card-host.ts";
import { commands as js0 } from "../lab/js/js-0.3.ts";
import { commands as js1 } from "../lab/js/js-1.ts";
import { check } from "../src/core/index.ts";
import { BEARER, requiring, serving } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText } from "./support/cards.ts";
import { fixturesIn } from "./support/fixtures.ts";

const REAL = { "js-1": js1, "js-0.3": js0 };

const predicted = (text, id) => check(text).clients.find(({ client }) => client === id);
const snakeCased = (text) =>
  text.replace(/"\w+":/g, (key) => (key === '"securitySchemes":' ? key : key.replace(/[A-Z]/g, "_$&").toLowerCase()));
const backup = "https://backup.example.com/a2a";

const TEXTS = [
  ...["cases", "signatures"].flatMap(fixturesIn).map(({ name, path }) => [name, readFileSync(path)]),
  ["two JSONRPC interfaces", cardText(serving({}, { url: backup }, { protocolVersion: "0.3" }))],
  ["gRPC first", cardText(serving({ protocolBinding: "GRPC" }, { protocolBinding: "http+json" }))],
  ["an interface with no binding", cardText(serving({}, { protocolBinding: undefined }))],
  ["snake_case", snakeCased(cardText())],
  ["snake_case with schemes", snakeCased(cardText(requiring(BEARER)))],
  ["a null skill with schemes", cardText({ ...requiring(BEARER), skills: [null] })],
  ["a second 0.3 address", olderCardText({ additionalInterfaces: [{ url: backup, transport: "jsonrpc" }] })],
  ["0.3 with 1.0 schemes", olderCardText({ securitySchemes: { main: BEARER }, security: [{ main: [] }] })],
  ["the same with no transport", olderCardText({ securitySchemes: { main: BEARER }, preferredTransport: undefined })],
  [
    "0.3 with $case",
    olderCardText({ securitySchemes: { main: { scheme: { $case: "httpAuthSecurityScheme", value: {} } } } }),
  ],
];

const host = await hostCard();

describe.each(Object.keys(REAL))("%s", (id) => {
  test.each(TEXTS)("%s", async (_name, bytes) => {
    host.card = String(bytes);
    const { interface: picked, signIn } = predicted(host.card, id);
    const real = await REAL[id].read(host).catch(() => undefined);
    // A report leaves logins out.
    expect(picked && [picked.url, picked.binding, signIn.requirements, signIn.schemes]).toEqual(
      real && [real.url?.replace(/\/\/[^/]*@/, "//…@") || undefined, real.binding, real.requirements, real.schemes],
    );
  });
});

test.each([
  ["a 1.0 card", cardText(), [true, false, true, false]],
  ["a 0.3 card", olderCardText(), [false, true, true, true]],
  ["a hybrid", cardText({ url: backup, protocolVersion: "0.3.0" }), [true, true, true, true]],
  ["a 0.3 interface in the 1.0 layout", cardText(serving({ protocolVersion: "0.3" })), [false, false, true, false]],
  ["a lower-case binding", cardText(serving({ protocolBinding: "jsonrpc" })), [true, false, false, false]],
  ["a lower-case 0.3 transport", olderCardText({ preferredTransport: "jsonrpc" }), [false, true, false, false]],
  ["snake_case", snakeCased(cardText()), [false, false, true, false]],
  ["a relative address", cardText(serving({ url: "/a2a" })), [false, false, false, false]],
  [
    "0.3 with no tags",
    olderCardText({ skills: [{ id: "a", name: "A", description: "B" }] }),
    [false, true, true, false],
  ],
])("%s is usable by JS 1, JS 0.3, Python 1 and Python 0.3 as expected", (_name, text, usable) => {
  expect(
    check(text)
      .clients.slice(0, 4)
      .map((row) => row.usable),
  ).toEqual(usable);
});

test("each reason points to the finding that causes it", () => {
  const { clients, findings } = check(
    cardText({
      ...serving({ protocolBinding: "jsonrpc" }),
      securitySchemes: { main: BEARER },
      security: [{ main: [] }],
    }),
  );
  expect(clients[0].drops.map(({ finding }) => findings[finding].rule)).toEqual(["other-version-field"]);
  expect(clients[2].reasons.map(({ finding }) => findings[finding].rule)).toEqual(["binding-name"]);
});

test("a misnamed field is the cause of what a client misses under the right name", () => {
  const { clients, findings } = check(cardText(serving({ protocolBinding: undefined, transport: "JSONRPC" })));
  const [{ pointer, finding }] = clients[0].reasons;
  expect(pointer).toBe("/supportedInterfaces/0/protocolBinding");
  expect(findings[finding].pointer).toBe("/supportedInterfaces/0/transport");
});

test("a prediction stays small however much security a card has", () => {
  const names = Array.from({ length: 5000 }, (_, index) => `scheme${index}`);
  const named = (value) => Object.fromEntries(names.map((name) => [name, value]));
  const { clients } = check(
    JSON.stringify({
      ...CARD,
      securitySchemes: { ...named(BEARER), ["long".repeat(50_000)]: {} },
      securityRequirements: [{ schemes: named({}) }, ...names.map((name) => ({ schemes: { [name]: {} } }))],
    }),
  );
  expect(clients[0].signIn.summary).toMatch(/, or 4,901 other ways$/);
  expect(JSON.stringify(clients).length).toBeLessThan(50_000);
});

test("a pinned version changes no prediction", () => {
  const usableUnder = (spec) =>
    check(olderCardText(), { spec }).clients.flatMap(({ client, usable }) => (usable ? client : []));
  expect(usableUnder("1.0")).toEqual(["js-0.3", "python-1", "python-0.3"]);
});
