// The predictions for the clients that do not run here, against what they once did with the same cards.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLIENTS } from "../src/core/clients/index.ts";
import { meetsRequirement, standingOf } from "../src/core/clients/standing.ts";
import { check, fix } from "../src/core/index.ts";
import { BEARER, offering, requiring, serving } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText, serious } from "./support/cards.ts";

const ROWS = readFileSync("test/fixtures/clients.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map((row) => ({ ...row, text: row.text ?? readFileSync(`test/fixtures/${row.file}`, "utf8") }))
  .map((row) => ({ ...row, report: check(row.text) }))
  .filter(({ report }) => report.layout !== "unknown");

const predictionIn = ({ clients }, id) => clients.find(({ client }) => client === id);
const predicted = (text, id) => predictionIn(check(text), id);
const works = ({ builds, speaks, listed }) => builds && !(speaks === "1.0" && listed?.startsWith("0."));

describe.each(CLIENTS.filter(({ basis }) => basis === "recorded"))("$name", ({ id }) => {
  const pairs = ROWS.map(({ name, clients, report }) => ({ name, real: clients[id], said: predictionIn(report, id) }));

  test("is never said to use a card that it could not", () => {
    expect(pairs.filter(({ real, said }) => said.usable && !works(real)).map(({ name }) => name)).toEqual([]);
  });

  test("picks the interface and sees the security that it did", () => {
    for (const { name, real, said } of pairs.filter((pair) => works(pair.real))) {
      expect(said.interface?.binding, name).toBe(real.binding.toUpperCase());
      // A report masks logins and keys.
      if (real.url && !/[@?]/.test(real.url)) expect(said.interface.url, name).toBe(real.url);
      if (real.flowless) expect(standingOf(said), name).not.toBe("yes");
      else if (real.schemes) {
        const seen = [said.signIn.schemes.toSorted(), said.signIn.requirements.map((names) => names.toSorted())];
        expect(seen, name).toEqual([real.schemes, real.requirements]);
      }
    }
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

test("Go's refusal of a correct requirement is the SDK's fault", () => {
  expect(predicted(cardText(requiring(BEARER)), "go").reasons[0].sdkFault.issue).toMatch(/a2a-go\/issues\/430$/);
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
