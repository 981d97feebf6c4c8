// The lab's own part in trying a remedy: it makes the edit that is shown, and it notices each kind of harm.
import { describe, expect, test } from "vitest";
import { applyHunk, hunksOf } from "../lab/apply-diff.ts";
import { shortfallsOf } from "../lab/judge-remedy.ts";
import { newerRelease } from "../lab/sdks.ts";
import { remediesIn } from "../lab/shown-remedies.ts";
import { cardIn } from "../src/core/card/card.ts";
import { added, diff, withArguments } from "../src/core/frameworks/diff.ts";
import { check } from "../src/core/index.ts";
import { runsOf, uneditedRunOf } from "./support/frameworks.ts";

const edited = (program, code) => hunksOf(code).reduce(applyHunk, program);

test("an edit replaces an option that is set, adds one that is not, and keeps the rest", () => {
  const program = "def make():\n    return serve(\n        agent,\n        port=1,\n        key=k,\n    )";
  expect(edited(program, diff(added("import os"), withArguments("serve(", { host: '"h"', port: "2" })))).toBe(
    'import os\ndef make():\n    return serve(\n        agent,\n        key=k,\n        host="h",\n        port=2,\n    )',
  );
});

test.each([
  ["run(\n)", "0 lines"],
  ["serve(\n)\nserve(\n)", "2 lines"],
  ["serve(\n]", "lacks the line"],
])("an edit that fits no single place is refused: %#", (program, complaint) => {
  expect(() => edited(program, withArguments("serve(", { port: "2" }))).toThrow(complaint);
});

describe("an edited agent", () => {
  function observationOf({ card, answered, answersAt }) {
    const text = JSON.stringify(card);
    const onFile = check(text);
    return { card: cardIn(text), texts: [text], onFile, live: onFile, answered, answersAt, openToAll: [] };
  }
  const unedited = uneditedRunOf("ag2", "signed_in");
  const cured = runsOf("ag2").find(
    ({ agent, remedies }) => agent === "signed_in" && remedies[0]?.rules.includes("published-prompt"),
  );
  const [before, after] = [unedited, cured].map(observationOf);
  const shortfallsWith = (changes) => shortfallsOf(remediesIn([before.onFile]), before, { ...after, ...changes }, []);

  test("passes as the lab recorded it", () => expect(shortfallsWith({})).toEqual([]));

  test.each([
    [before, "still has the finding published-prompt"],
    [{ texts: before.texts }, "still publishes its prompt"],
    [{ answersAt: [] }, "no longer answers at /harbour in 1.0"],
    [{ answered: [] }, "no longer answers js-1"],
    [{ openToAll: ["/harbour in 1.0"] }, "gives a caller without credentials /harbour in 1.0"],
    [observationOf({ ...cured, card: { ...cured.card, securitySchemes: {} } }), "no longer declares that bearer is"],
    [observationOf({ ...cured, card: { ...cured.card, securityRequirements: [] } }), "requires bearer"],
  ])("fails when it falls short: $1", (changes, shortfall) => {
    expect(shortfallsWith(changes)).toContainEqual(expect.stringContaining(shortfall));
  });
});

test.each([
  ["1.9.0", ["1.10.0", "1.2.0"], "1.10.0"],
  ["1.0.0b9", ["1.0.0b10"], "1.0.0b10"],
  ["1.0.0b9", ["1.0.0", "1.0.0b10"], "1.0.0"],
  ["1.0.0", ["0.9.0", "1.0.0"], undefined],
])("the newest release after %s among %j is %s", (pinned, releases, newest) => {
  expect(newerRelease("id", "name", pinned, releases)).toEqual(
    newest ? [expect.stringContaining(`and ${newest} is`)] : [],
  );
});
