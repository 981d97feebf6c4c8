import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { isAtOrUnder } from "../../src/core/json/value.ts";
import { serious } from "./cards.ts";

export function fixturesIn(folder) {
  const expected = JSON.parse(readFileSync(`test/fixtures/${folder}/expected.json`, "utf8"));
  return Object.entries(expected).map(([name, want]) => {
    const path = `test/fixtures/${folder}/cards/${name}.json`;
    return { name, want, path, text: readFileSync(path, "utf8") };
  });
}

/** test/fixtures/README.md says what each key of `want` means. */
export function expectAsLabelled(result, want) {
  const found = serious(result);
  const errors = found.filter(({ severity }) => severity === "error");
  const isAt = ({ pointer }, { at }) => at.some((place) => isAtOrUnder(pointer, place));

  expect(result.valid).toBe(want.valid ?? errors.length === 0);
  expect(errors.length).toBeLessThanOrEqual(want.maxErrors ?? Infinity);
  if (want.layout) expect(result.layout).toBe(want.layout);
  if (want.clean) expect(found).toEqual([]);
  if (want.says) expect(found.map(({ message }) => message).join()).toMatch(new RegExp(want.says, "i"));
  if (!want.findings) return;
  const isMet = (wanted) =>
    found.some(
      (finding) =>
        finding.rule === wanted.rule && isAt(finding, wanted) && [finding.severity, "either"].includes(wanted.severity),
    );
  expect(want.findings.filter((wanted) => !isMet(wanted))).toEqual([]);
  expect(errors.filter((error) => !want.findings.some((wanted) => isAt(error, wanted)))).toEqual([]);
}
