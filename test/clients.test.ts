// The predictions for the JS clients, against the real ones. recorded-clients.test.ts covers the others.
import { readFileSync } from "node:fs";
import * as sdk1 from "@a2a-js/sdk/client";
import * as sdk0 from "a2a-sdk-0.3/client";
import { describe, expect, test } from "vitest";
import { check } from "../src/core/index.ts";
import { BEARER, requiring, serving } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText } from "./support/cards.ts";
import { fixturesIn } from "./support/fixtures.ts";

const REAL = {
  "js-1": {
    sdk: sdk1,
    requirements: (card) => (card.securityRequirements ?? []).map(({ schemes }) => Object.keys(schemes ?? {})),
    isReadable: (scheme) => scheme.scheme?.$case !== undefined,
  },
  "js-0.3": {
    sdk: sdk0,
    requirements: (card) => (card.security ?? []).map(Object.keys),
    isReadable: (scheme) => "type" in scheme && (scheme.type !== "apiKey" || "in" in scheme),
  },
};

/** What the real client does with these bytes. Its fetch never leaves the process. */
async function observe({ sdk, requirements, isReadable }, bytes) {
  let picked;
  const spying = (factory) => ({
    protocolName: factory.protocolName,
    create(url, card) {
      const schemes = Object.entries(card.securitySchemes ?? {}).filter(([, scheme]) => isReadable(scheme));
      picked = {
        url: url || undefined,
        binding: factory.protocolName,
        requirements: requirements(card),
        schemes: schemes.map(([name]) => name),
      };
      return factory.create(url, card);
    },
  });
  const cardResolver = new sdk.DefaultAgentCardResolver({ fetchImpl: async () => new Response(bytes) });
  const factory = new sdk.ClientFactory({
    transports: sdk.ClientFactoryOptions.default.transports.map(spying),
    cardResolver,
  });
  return factory.createFromUrl("http://127.0.0.1/").then(
    () => picked,
    () => undefined,
  );
}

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

describe.each(Object.keys(REAL))("%s", (id) => {
  test.each(TEXTS)("%s", async (_name, bytes) => {
    const { interface: picked, signIn } = predicted(String(bytes), id);
    const expected = picked && {
      url: picked.url,
      binding: picked.binding,
      requirements: signIn.requirements,
      schemes: signIn.schemes,
    };
    const real = await observe(REAL[id], bytes);
    // A report leaves logins out.
    expect(expected).toEqual(real && { ...real, url: real.url?.replace(/\/\/[^/]*@/, "//…@") });
  });
});

test("the tested clients name the installed releases", () => {
  const installed = ["@a2a-js/sdk", "a2a-sdk-0.3"].map((name) =>
    JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8")),
  );
  const tested = check(cardText()).clients.filter(({ basis }) => basis === "tested");
  expect(tested.map(({ release }) => release)).toEqual(installed.map(({ name, version }) => `${name} ${version}`));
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
  expect(check(olderCardText(), { spec: "1.0" }).clients.map(({ usable }) => usable)).toEqual([
    false,
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
