import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../src/core/analyze.ts";
import { CARD, cardText, FAULTY_CARD, olderCardText, pretty, skill } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";

async function recorded(files, ...flags) {
  const cwd = folderWith(files);
  const run = (...more) => cardlens(["check", "--baseline", "known.json", ...flags, ...more, "."], { cwd });
  expect((await run("--update-baseline")).code).toBe(0);
  return {
    cwd,
    run,
    write: (name, value) => writeFileSync(join(cwd, name), JSON.stringify(value)),
    known: () => JSON.parse(readFileSync(join(cwd, "known.json"), "utf8")),
  };
}

test("only a new finding fails, and only it is shown", async () => {
  const { run, write } = await recorded({ "a.json": pretty(FAULTY_CARD) });
  write("a.json", { ...FAULTY_CARD, skills: [skill({ id: "first" }), ...FAULTY_CARD.skills] });
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringMatching(/\d known findings hidden/) });
  write("a.json", { ...FAULTY_CARD, skills: [skill({ id: "first", tags: [] }), ...FAULTY_CARD.skills] });
  const { code, stdout } = await run();
  expect([code, stdout.match(/skills\[\d\]\.tags/g)]).toEqual([1, ["skills[0].tags"]]);
});

test("the file names each finding in words, and format 1 stays readable", async () => {
  const known = { cardlensBaseline: 1, findings: { "a.json": [`error empty-value skills[${skill().id}].tags`] } };
  const quietly = ["--ignore", "recommended-field,placeholder-host"];
  expect((await recorded({ "a.json": pretty(FAULTY_CARD) }, ...quietly)).known()).toEqual(known);
  const cwd = folderWith({ "cards/a.json": pretty(FAULTY_CARD), "cards/known.json": pretty(known) });
  expect((await cardlens(["check", "--baseline", "cards/known.json", "cards"], { cwd })).code).toBe(0);
});

test("mended findings are named, and taken out by an update that keeps the cards not checked", async () => {
  const faulty = pretty(FAULTY_CARD);
  const { cwd, run, write, known } = await recorded({ "a.json": faulty, "b.json": faulty, "c.json": faulty });
  write("a.json", CARD);
  rmSync(join(cwd, "b.json"));
  expect((await run()).stdout.match(/\w\.json: error empty-value/g)).toEqual([
    "a.json: error empty-value",
    "b.json: error empty-value",
  ]);
  await cardlens(["check", "--baseline", "known.json", "--update-baseline", "a.json"], { cwd });
  const withErrors = Object.entries(known().findings).filter(([, list]) => list.join().includes("error"));
  expect(withErrors.map(([card]) => card)).toEqual(["c.json"]);
});

test("a listed card keeps its findings when it moves, and lends them to no namesake", async () => {
  const { run, write } = await recorded({ "all.json": pretty([FAULTY_CARD, CARD]) }, "--each");
  write("all.json", [CARD, { ...CARD, name: "New" }, FAULTY_CARD]);
  expect((await run()).code).toBe(0);
  write("all.json", [FAULTY_CARD, CARD, FAULTY_CARD]);
  expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining("of the same name") });
});

test("findings past the thousand that are listed are recorded too", async () => {
  const skills = Array.from({ length: 1200 }, (_, index) => skill({ id: `s${index}`, tags: [] }));
  const { run, write } = await recorded({ "a.json": cardText({ skills }) });
  expect((await run()).code).toBe(0);
  write("a.json", { ...CARD, skills: [...skills, skill({ id: "last", tags: [] })] });
  expect((await run()).code).toBe(1);
});

test("a required client that is failed today is recorded, and another is new", async () => {
  const { run } = await recorded({ "a.json": olderCardText() }, "--require", "js-1");
  expect([(await run()).code, (await run("--require", "rust")).code]).toEqual([0, 1]);
});

test("a missing or foreign file is refused and left alone", async () => {
  const cwd = folderWith({ "a.json": cardText(), "b.json": cardText() });
  const codeOf = async (...flags) => (await cardlens(["check", ...flags, "a.json"], { cwd })).code;
  expect(await codeOf("--baseline", "gone.json")).toBe(2);
  expect(await codeOf("--update-baseline")).toBe(2);
  expect(await codeOf("--baseline", "b.json", "--update-baseline")).toBe(2);
  expect(readFileSync(join(cwd, "b.json"), "utf8")).toBe(cardText());
});

test("no finding is new after a card is reformatted and its skills and keys are reordered", () => {
  const faults = fc.record(
    {
      id: fc.constantFrom("a", "b", 5),
      tags: fc.constantFrom([], "tides", ["tides", 3]),
      description: fc.constantFrom("", "Tides", undefined),
      inputModes: fc.constantFrom(["text", "json"], []),
      rating: fc.nat(2),
    },
    { requiredKeys: [] },
  );
  const twoOrders = fc
    .array(faults, { minLength: 1, maxLength: 5 })
    .map((list) => list.map((fields, index) => skill({ id: `s${index}`, ...fields })))
    .chain((skills) => fc.tuple(fc.constant(skills), fc.shuffledSubarray(skills, { minLength: skills.length })));
  const backwards = (object) => Object.fromEntries(Object.entries(object).reverse());
  fc.assert(
    fc.property(twoOrders, ([skills, shuffled]) => {
      const known = analyze(cardText({ skills }), {}, { known: "all" }).fingerprints;
      const later = JSON.stringify(backwards({ ...CARD, skills: shuffled.map(backwards) }));
      expect(analyze(later, {}, { known }).findings).toEqual([]);
    }),
  );
});
