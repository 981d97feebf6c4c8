import fc from "fast-check";
import { expect, test } from "vitest";
import { comparisonAsMarkdown } from "../src/core/compare/describe.ts";
import { diff } from "../src/core/index.ts";
import { BEARER, offering, requiring, serving } from "../src/core/rules/samples.ts";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { CARD, cardText } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { markupOf, troublesomeText } from "./support/markdown.ts";
import { closedPort, json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const SECRET = "s3cr3t-0123456789abcdef";
const FILES = {
  "one.json": cardText(),
  "two.json": cardText(offering({}, { id: "lowest-tide", name: "Lowest tide" })),
  "locked.json": cardText(requiring(BEARER)),
  "keyed.json": cardText(serving({ url: `https://tides.example.com/a2a?api_key=${SECRET}` })),
  "broken.json": "{",
  "list.json": JSON.stringify([CARD, CARD]),
};
const cwd = folderWith(FILES);
const run = (args, input) => cardlens(["diff", ...args], { cwd, input });

test.each([
  [["one.json", "one.json"], 0, "No changes"],
  [["one.json", "two.json", "--strict"], 0, "Safe · 1 safe change"],
  [["locked.json", "one.json"], 0, "Risky"],
  [["locked.json", "one.json", "--strict"], 1, "Risky"],
  [["two.json", "one.json"], 1, "Breaking · 1 breaking change, 1 risky change"],
])("%j exits %i", async (args, code, outcome) => {
  expect(await run(args)).toMatchObject({
    code,
    stdout: expect.stringContaining(`${args[0]} → ${args[1]}: ${outcome}`),
  });
});

test.each(["broken.json", "list.json", "missing.json", "."])("%s is exit 2, never no changes", async (name) => {
  for (const args of [
    [name, name],
    ["one.json", name],
  ])
    expect(await run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(name) });
});

test("JSON is what the library returns", async () => {
  const { stdout } = await run(["--format", "json", "two.json", "locked.json"]);
  expect(JSON.parse(stdout)).toEqual(diff(FILES["two.json"], FILES["locked.json"]));
});

test("GitHub's annotations point into the new file", async () => {
  const { stdout } = await run(["--format", "github", "two.json", "one.json"]);
  expect(stdout).toMatch(/^::error file=one.json,line=\d+,.*title=skill-removed::The skill "lowest-tide" is gone/);
  expect(stdout).toMatch(/^::warning file=one.json,line=4,.*title=version-not-raised::/m);
});

test("an address, a permalink and standard input are cards like any other", async () => {
  const published = json(JSON.parse(FILES["two.json"]));
  const agent = await running(
    startMock({ "*": (request, response) => (request.headers["x-key"] ? published : reply(401))(request, response) }),
  );
  const link = `https://cardlens.example/#${await encodePermalink({ text: FILES["two.json"] })}`;
  expect((await run(["--header", `X-Key: ${SECRET}`, agent.url, "-"], FILES["one.json"])).code).toBe(1);
  expect(await run([link, "two.json"])).toMatchObject({ code: 0, stdout: expect.stringContaining("No changes") });
  expect(await run([agent.url, "two.json"])).toMatchObject({ code: 2, stderr: expect.stringContaining("401") });
  expect((await run([`127.0.0.1:${await closedPort()}`, "two.json"])).code).toBe(2);
});

test.each(["text", "json", "markdown", "github"])("a secret in either card is masked in %s", async (format) => {
  const { stdout } = await run(["--format", format, "keyed.json", "one.json"]);
  expect(stdout).toContain("api_key=");
  expect(stdout).not.toContain(SECRET);
});

test("card text stays text in Markdown", () => {
  const markup = (id) => markupOf(comparisonAsMarkdown(diff(cardText(offering({}, { id })), cardText()), "Cards"));
  fc.assert(
    fc.property(troublesomeText, (text) => {
      expect(markup(`a${text}`)).toEqual(markup("a"));
    }),
  );
});
