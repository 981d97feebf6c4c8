// A version that differs from 1.0 only in its number must be judged as 1.0 is. It is not if code compares numbers.
import { expect, test, vi } from "vitest";
import { check } from "../src/core/index.ts";
import { fixturesIn } from "./support/fixtures.ts";

vi.mock("../schemas/versions.ts", async (importOriginal) => {
  const original = await importOriginal();
  const VERSIONS = { "1.1": structuredClone(original.VERSIONS["1.0"]), ...original.VERSIONS };
  return { ...original, VERSIONS, SPEC_VERSIONS: Object.keys(VERSIONS) };
});

const findingsUnder = (spec, text) =>
  JSON.parse(JSON.stringify(check(text, { spec }).findings).replaceAll("1.1", "1.0"));

test("a card can be judged by the copy", () => {
  const { layout, findings } = check('{"skills": []}', { spec: "1.1" });
  expect(layout).toBe("1.1");
  expect(findings[0].field.version).toBe("1.1");
});

test.each(["cases", "signatures"].flatMap(fixturesIn))("$name has the same findings under the copy", ({ text }) => {
  expect(findingsUnder("1.1", text)).toEqual(findingsUnder("1.0", text));
});
