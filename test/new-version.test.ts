// Follows the recipe in docs/architecture.md for a version that differs from 1.0 only in its number.
import { expect, test, vi } from "vitest";
import { check, convert } from "../src/core/index.ts";
import { serving } from "../src/core/rules/samples.ts";
import { cardText } from "./support/cards.ts";
import { fixturesIn } from "./support/fixtures.ts";

vi.mock("../schemas/versions.ts", async (importOriginal) => {
  const original = await importOriginal();
  const VERSIONS = { "1.1": structuredClone(original.VERSIONS["1.0"]), ...original.VERSIONS };
  return { ...original, VERSIONS, SPEC_VERSIONS: Object.keys(VERSIONS) };
});

vi.mock("../schemas/fields.ts", async (importOriginal) => {
  const { FIELD_TABLES } = await importOriginal();
  return { FIELD_TABLES: { ...FIELD_TABLES, "1.1": structuredClone(FIELD_TABLES["1.0"]) } };
});

vi.mock("../schemas/compiled/card.js", async (importOriginal) => {
  const { VALIDATORS } = await importOriginal();
  const copies = Object.entries(VALIDATORS).map(([id, validate]) => [id.replace("1.0 ", "1.1 "), validate]);
  return { VALIDATORS: { ...VALIDATORS, ...Object.fromEntries(copies) } };
});

vi.mock("../src/core/card/layout.ts", async (importOriginal) => {
  const original = await importOriginal();
  const isNew = (card) =>
    original.detectLayout(card) === "1.0" && card.supportedInterfaces?.[0]?.protocolVersion === "1.1";
  return { ...original, detectLayout: (card) => (isNew(card) ? "1.1" : original.detectLayout(card)) };
});

const SOUND = cardText(serving({ protocolVersion: "1.1" }));

test("a sound card of the new version is judged by it, and can be converted", () => {
  expect(check(SOUND)).toMatchObject({ layout: "1.1", counts: { error: 0, warning: 0 } });
  const { isComplete, result } = convert(SOUND, { to: "both" });
  expect([isComplete, result.layout, result.valid]).toEqual([true, "hybrid", true]);
});

/** Sentences that tell what 1.0 changed, or quote a card that says "1.0", are true under any version. */
const HISTORY =
  /left A2A with 1\.0|1\.0 deprecates|"v?1\.0[^"]*"|\/1\.0|1\.0 interfaces first|speak 1\.0 to|1\.0 and 0\.3 shape/g;

test.each(["cases", "signatures"].flatMap(fixturesIn))("$name has the same faults, and none blames 1.0", ({ text }) => {
  const [current, next] = ["1.0", "1.1"].map((spec) => check(text, { spec }).findings);
  const faultOf = ({ rule, severity, pointer, fixable }) => ({ rule, severity, pointer, fixable });
  expect(next.map(faultOf)).toEqual(current.map(faultOf));
  for (const { message } of next) expect(message.replace(HISTORY, "")).not.toMatch(/\b1\.0\b/);
});
