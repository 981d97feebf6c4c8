// The predictions, against what the real SDKs did. `npm run lab` makes the recordings.
import { describe, expect, test } from "vitest";
import { disagreementOn } from "../lab/disagreement.ts";
import { recordedCalls } from "../lab/record-calls.ts";
import { recordedCards, textOf } from "../lab/record-cards.ts";
import { readRecording } from "../lab/recording.ts";
import { pinsOf, SDKS } from "../lab/sdks.ts";
import { CLIENTS } from "../src/core/clients/index.ts";
import { meetsRequirement, standingOf } from "../src/core/clients/standing.ts";
import { check, fix } from "../src/core/index.ts";
import {
  AUTHORIZATION_CODE,
  BEARER,
  CLIENT_CREDENTIALS,
  offering,
  requiring,
  serving,
} from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText, serious } from "./support/cards.ts";

const ROWS = recordedCards()
  .map((row) => ({ ...row, text: textOf(row), report: check(textOf(row)) }))
  .filter(({ report }) => report.layout !== "unknown");
const HOST = "https://tides.example.com";

const predicted = (text, id) => check(text).clients.find(({ client }) => client === id);

test.each(CLIENTS.filter(({ basis }) => basis !== "read"))(
  "$name is predicted to do with each card what it did",
  ({ id }) => {
    const recorded = ROWS.filter(({ clients }) => id in clients);
    const wrong = recorded.flatMap(({ name, report, clients }) => {
      const disagreement = disagreementOn(report, id, clients[id]);
      return disagreement ? { name, ...disagreement } : [];
    });
    expect(recorded.length).toBeGreaterThan(500);
    expect(wrong).toEqual([]);
  },
);

describe.each(SDKS)("$id", (sdk) => {
  const model = CLIENTS.find(({ id }) => id === sdk.id);
  const { packages, sendsVersion, asks } = readRecording("client-discovery.jsonl").find(({ name }) => name === sdk.id);

  test("is modelled, recorded and pinned at one release", () => {
    expect(packages).toEqual(pinsOf(sdk));
    expect(model.release.split(" ")[1]).toBe(packages[sdk.packages[0]]);
  });

  test("asks for the card as it did", () => {
    const paths = Object.keys(asks).map((given) => [given, new URL(model.cardAddress(HOST + given)).pathname]);
    expect([Object.fromEntries(paths), model.sendsVersion]).toEqual([asks, sendsVersion]);
  });

  test("is said to use a card just when its real calls to that agent were answered", () => {
    const calls = recordedCalls().filter(({ client }) => client === sdk.id);
    const said = calls.map(({ name, card }) => {
      const { usable } = predicted(card.replaceAll("$BASE", HOST), sdk.id);
      return [name, { streamed: usable, plain: usable }];
    });
    expect(said).toEqual(calls.map(({ name, answered }) => [name, answered]));
    expect(new Set(calls.map(({ answered }) => answered.plain))).toEqual(new Set([true, false]));
  });
});

test("every reason and every real loss has a remedy", () => {
  const remarks = ROWS.flatMap(({ report }) => report.clients).flatMap(({ reasons, drops }) => [...reasons, ...drops]);
  expect(remarks.filter(({ remedy, isHarmless }) => !remedy && !isHarmless)).toEqual([]);
});

test.each([
  ["dotnet", /\.NET SDK/],
  ["go", /Go SDK/],
  ["java", /Java SDK/],
  ["rust", /Rust SDK/],
])("the marks of the %s server are named, and fixed", (sdk, cause) => {
  const { text, report } = ROWS.find(({ name }) => name === `served/${sdk}`);
  const messages = serious(report).map(({ message }) => message);
  expect(messages).toEqual(Array(["go", "rust"].includes(sdk) ? 2 : 1).fill(expect.stringMatching(cause)));
  expect(serious(check(fix(text).text))).toEqual([]);
});

const TWO_FLOWS = olderCardText({
  security: [{ main: [] }],
  securitySchemes: {
    main: { type: "oauth2", flows: { clientCredentials: CLIENT_CREDENTIALS, authorizationCode: AUTHORIZATION_CODE } },
  },
});

test.each([
  ["go", "2.6.0", cardText(requiring(BEARER))],
  ["rust", "0.4.2", cardText({ ...requiring(BEARER), securityRequirements: [{ schemes: { main: {} } }] })],
  ["python-1", "1.4.1", TWO_FLOWS],
])("%s is usable, with one sentence on the releases before %s", (id, release, text) => {
  expect(predicted(text, id)).toMatchObject({ usable: true, olderRelease: expect.stringContaining(release) });
  expect(serious(check(text))).toEqual([]);
  expect(predicted(cardText(), id)).not.toHaveProperty("olderRelease");
});

test("Python keeps one flow of a 0.3 scheme, which is the SDK's fault", () => {
  const python = predicted(TWO_FLOWS, "python-1");
  expect(standingOf(python)).toBe("losses");
  expect(python.drops).toMatchObject([{ pointer: "/securitySchemes/main/flows/clientCredentials", sdkFault: {} }]);
});

test("only a scheme or a list that is asked for costs a client its sign-in", () => {
  const securitySchemes = { main: { type: "http", scheme: "Bearer" } };
  const meets = (more) => meetsRequirement(predicted(cardText({ securitySchemes, ...more }), "dotnet"));
  expect(meets({})).toBe(true);
  expect(meets(offering({ securityRequirements: [{ schemes: { main: {} } }] }))).toBe(false);
  expect(meets(offering({ security: [{ main: [] }] }))).toBe(false);
});

test("a value that a repeated key hides still stops a streaming parser", () => {
  const text = cardText().replace("{", '{"version": 1,');
  expect(["python-1", "go", "dotnet"].map((id) => predicted(text, id).usable)).toEqual([true, false, false]);
});

test("a 0.3 client cannot use a hybrid that speaks only 1.0", () => {
  const { url } = CARD.supportedInterfaces[0];
  const hybrid = (...versions) =>
    olderCardText({
      url,
      protocolVersion: "1.0",
      ...serving(...versions.map((protocolVersion) => ({ protocolVersion }))),
    });
  expect(predicted(hybrid("1.0"), "js-0.3")).toMatchObject({ usable: false, interface: { url } });
  expect(predicted(hybrid("1.0", "0.3"), "js-0.3").usable).toBe(true);
});
