import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, convert, fix, upgrade } from "../src/core/index.ts";
import { fixFinding } from "../src/core/repair/one-finding.ts";
import {
  AUTHORIZATION_CODE,
  BEARER,
  CLIENT_CREDENTIALS,
  oauth,
  offering,
  requiring,
  serving,
} from "../src/core/rules/samples.ts";
import { mangledCard } from "./support/arbitraries.ts";
import { CARD_0_3, cardText, olderCardText, pretty, summaryOf } from "./support/cards.ts";
import { missingFrom, refusals } from "./support/refusals.ts";
import { marksIn, securedCard } from "./support/secured-cards.ts";

const { url } = CARD_0_3;
const other = "https://old.example.com/a2a";
const machine = oauth({ clientCredentials: CLIENT_CREDENTIALS });
const olderSecurity = { securitySchemes: { main: { type: "http", scheme: "Bearer" } }, security: [{ main: [] }] };

const refusing = ({ clients }) => clients.filter(({ usable }) => !usable).map(({ client }) => client);
const told = ({ notes }) => notes.map(({ message }) => message).join("\n");
const hybridOf = (fields) => JSON.parse(convert(cardText(fields), { to: "both" }).text);

describe("to both", () => {
  test.each([
    ["1.0", cardText()],
    ["0.3", olderCardText()],
    ["0.2", olderCardText({ protocolVersion: "0.2.5" })],
    ["a list with 0.3 first", cardText(serving({ protocolVersion: "0.3" }, {}))],
  ])("every client can use a card from %s", (_, text) => {
    const converted = convert(text, { to: "both" });
    expect(refusing(converted.result)).toEqual([]);
    expect(summaryOf(converted.result)).toEqual(["warning hybrid-layout /url"]);
    expect(converted.result.readableBy).toEqual({ "1.0": true, 0.3: true });
    expect(JSON.parse(converted.text).supportedInterfaces.map((entry) => entry.protocolVersion)).toEqual([
      "1.0",
      "0.3",
    ]);
    expect(told(converted)).toMatch(/assumes a server that speaks both/);
  });

  test.each([
    ["a bearer token", cardText(requiring(BEARER))],
    ["a bearer token in 0.3", olderCardText(olderSecurity)],
    ["no list of scopes", cardText({ ...requiring(BEARER), securityRequirements: [{ schemes: { main: {} } }] })],
    ["OAuth", cardText(requiring(machine, ["read"]))],
  ])("every client can use a card with %s, and sees the requirement", (_, text) => {
    const { result } = convert(text, { to: "both" });
    expect(summaryOf(result)).toEqual(["warning hybrid-layout /url"]);
    expect(refusing(result)).toEqual([]);
    for (const { signIn } of result.clients) expect(signIn.requirements).toEqual([["main"]]);
  });

  test("an address that is listed for 0.3 is the one that 0.3 clients get", () => {
    const card = hybridOf(serving({}, { url: other, protocolVersion: "0.3" }));
    expect([card.url, card.supportedInterfaces.length]).toEqual([other, 2]);
  });
});

describe.each(["0.3", "both"])("to %s", (to) => {
  test("lists what 0.3 cannot hold, and still asks callers to sign in", () => {
    const deviceCode = { ...CLIENT_CREDENTIALS, deviceAuthorizationUrl: "https://auth.example.com/device" };
    const text = cardText({
      ...serving({ protocolBinding: "https://example.com/bindings/ws" }, { tenant: "north" }),
      ...requiring(oauth({ deviceCode })),
      ...offering({ securityRequirements: [{ schemes: { user: { list: ["read"] } } }] }),
      capabilities: { extendedAgentCard: true },
      securitySchemes: {
        main: oauth({ deviceCode }),
        user: oauth({ authorizationCode: { ...AUTHORIZATION_CODE, pkceRequired: true } }),
      },
    });
    const converted = convert(text, { to });
    for (const word of ["north", "deviceCode", "pkceRequired", "custom binding"])
      expect(told(converted)).toContain(word);
    expect(converted.result.valid).toBe(true);
    expect(JSON.parse(converted.text)).toMatchObject({
      preferredTransport: "JSONRPC",
      supportsAuthenticatedExtendedCard: true,
      security: [{ main: [] }],
      skills: [{ security: [{ user: ["read"] }] }],
    });
    expect(convert(converted.text, { to }).text).toBe(converted.text);
  });

  test("keeps the card's style and its vendor's fields", () => {
    const text = cardText({ "x-price": 1, ...requiring(BEARER) })
      .replace('"x-price": 1', '"x-price": 1.50')
      .replaceAll("  ", "\t")
      .replaceAll("\n", "\r\n");
    const converted = convert(text, { to }).text;
    expect(converted).toContain('"x-price": 1.50');
    expect(converted).not.toMatch(/[^\r]\n|\n\t* /);
  });

  test.each([
    [
      "halves that disagree",
      pretty({ ...hybridOf(requiring(machine, ["read"])), security: [{ main: [] }] }),
      /disagree on `security`/,
    ],
    ["no endpoint", cardText({ supportedInterfaces: [] }), /no interface/],
    ["two kinds in one scheme", cardText(requiring({ ...BEARER, mtlsSecurityScheme: {} })), /several kinds/],
    [
      "an unreadable requirement",
      olderCardText({ ...olderSecurity, protocolVersion: "0.2.5", security: [[]] }),
      /left out/,
    ],
  ])("leaves a card with %s as it is", (_, text, reason) => {
    const converted = convert(text, { to });
    expect([converted.text, converted.isComplete]).toEqual([text, false]);
    expect(told(converted)).toMatch(reason);
  });

  test("is idempotent, lets nobody in for either version's readers, and loses nothing in silence", () => {
    let completed = 0;
    fc.assert(
      fc.property(securedCard, (text) => {
        const converted = convert(text, { to });
        expect(convert(converted.text, { to }).text).toBe(converted.text);
        expect(missingFrom(marksIn(converted.text + told(converted)), marksIn(text)), "lost").toEqual([]);
        if (!converted.isComplete) return;
        completed++;
        if (to === "both") expect(refusals(converted.text, "security")).toEqual(refusals(converted.text));
        const before = [...refusals(text), ...(JSON.parse(text).url ? refusals(text, "security") : [])];
        for (const key of to === "both" ? ["security", "securityRequirements"] : ["security"])
          expect(missingFrom(refusals(converted.text, key), before), `let in by ${key}`).toEqual([]);
      }),
    );
    expect(completed).toBeGreaterThan(30);
  }, 60_000);
});

describe("converting twice changes nothing", () => {
  test("when an interface has no version", () => {
    const once = convert(cardText(serving({ protocolVersion: undefined })), { to: "both" });
    expect(once.text).toBe(convert(cardText(), { to: "both" }).text);
    expect(told(once)).toContain('protocolVersion`: Set to "1.0"');
    expect(convert(once.text, { to: "both" }).text).toBe(once.text);
  });

  const anInterface = fc.record({
    url: fc.constantFrom(url, other),
    protocolBinding: fc.constantFrom("JSONRPC", "HTTP+JSON", "GRPC", "rest", undefined),
    protocolVersion: fc.constantFrom("1.0", "0.3", undefined, undefined, null, "", "0.2", "1.0.0", "1.1", "latest"),
    tenant: fc.constantFrom(undefined, undefined, "north"),
  });
  const labelledAnyhow = fc
    .record({
      supportedInterfaces: fc.option(fc.array(anInterface, { minLength: 1, maxLength: 3 }), { nil: undefined }),
      url: fc.constantFrom(undefined, undefined, url),
      protocolVersion: fc.constantFrom(undefined, undefined, "0.3.0", "1.0", "0.2.5", "latest"),
    })
    .map(cardText);

  test.each([
    ["both", (text, suggested) => convert(text, { to: "both", suggested })],
    ["0.3", (text, suggested) => convert(text, { to: "0.3", suggested })],
    ["1.0", (text, suggested) => upgrade(text, { protocol: "1.0", suggested })],
    ["1.0 alone", (text, suggested) => upgrade(text, { protocol: "1.0", dropsLegacy: true, suggested })],
  ])(
    "for any card, to %s",
    (_, rewrite) => {
      let changed = 0;
      fc.assert(
        fc.property(fc.oneof(labelledAnyhow, mangledCard), fc.boolean(), (text, suggested) => {
          const once = rewrite(text, suggested).text;
          if (once !== text) changed++;
          expect(rewrite(once, suggested).text).toBe(once);
        }),
      );
      expect(changed).toBeGreaterThan(50);
    },
    60_000,
  );
});

test("to 0.3 writes a sound 0.3 card, and leaves one alone", () => {
  const converted = convert(cardText({ ...requiring(BEARER), ...serving({ tenant: "north" }) }), { to: "0.3" });
  expect([converted.result.layout, summaryOf(converted.result)]).toEqual(["0.3", []]);
  expect(JSON.parse(converted.text)).toMatchObject({ url, ...olderSecurity });
  expect(converted.notes.filter(({ kind }) => kind === "dropped")).toHaveLength(1);
  expect(convert(olderCardText(), { to: "0.3" }).text).toBe(olderCardText());
});

test("an unknown target is named as such", () => {
  expect(() => convert(cardText(), { to: "1.0" })).toThrow(/"to" must be one of/);
});

describe("a hybrid's halves", () => {
  const requirement = requiring(machine, ["read"]);
  const sound = hybridOf({
    ...requirement,
    ...offering({ securityRequirements: requirement.securityRequirements }),
    capabilities: { extendedAgentCard: true },
  });

  test.each([
    ["/url", (card) => (card.preferredTransport = "HTTP+JSON")],
    ["/supportsAuthenticatedExtendedCard", (card) => (card.supportsAuthenticatedExtendedCard = false)],
    ["/securitySchemes/main", (card) => (card.securitySchemes.main.flows.clientCredentials.tokenUrl = other)],
    ["/securitySchemes/main", (card) => (card.securitySchemes.main.flows.clientCredentials.scopes.write = "Write")],
    ["/security", (card) => (card.security = [{ main: [] }])],
    ["/securityRequirements", (card) => delete card.security],
    ["/skills/0/security", (card) => (card.skills[0].security = [{ main: [] }])],
  ])("disagree at %s, and the suggested fix mends that", (pointer, drift) => {
    const card = structuredClone(sound);
    drift(card);
    const findings = check(pretty(card)).findings.filter(({ rule }) => rule === "hybrid-mismatch");
    expect(findings).toMatchObject([{ pointer, fix: { safe: false } }]);
    expect(JSON.parse(fix(pretty(card), { suggested: true }).text)).toMatchObject(sound);
  });

  test("disagree on the address, and only a person may move the clients that call it", () => {
    const text = pretty({ ...sound, url: other });
    const finding = check(text).findings.find(({ rule }) => rule === "hybrid-mismatch");
    expect(finding).toMatchObject({ pointer: "/url", fix: { safe: false } });
    expect(fix(text, { suggested: true }).text).toBe(text);
    expect(JSON.parse(fixFinding(text, finding).text)).toMatchObject(sound);
  });
});
