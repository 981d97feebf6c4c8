import { expect, test } from "vitest";
import { COSTLY_SHAPES, costlyCard } from "../bench/costly-cards.ts";
import { cardlens } from "./support/command.ts";

// A quarter of the size limit gets a quarter of the 512 MB that the benchmark allows the whole.
async function expectToFit(args, shape) {
  const env = { NODE_OPTIONS: "--max-old-space-size=128" };
  const { code, stdout, stderr } = await cardlens([...args, "-"], { input: costlyCard(shape, 500_000), env });
  expect(stderr).toMatch(/^(Result|Nothing changed): (Valid|Invalid)/m);
  expect(JSON.parse(stdout).name).toBe("Tide Tables");
  expect(code).toBeLessThan(2);
}

// The upgrade checks the card, applies every fix and checks it again.
test.each(COSTLY_SHAPES)("500 KB of %s is upgraded within a 128 MB heap", (shape) => expectToFit(["upgrade"], shape));

// A conversion takes a card through the most states, so it shows whether the earlier ones are kept.
test.each([
  ["empty skills", "both"],
  ["empty interfaces of a hybrid", "0.3"],
])("500 KB of %s is converted to %s within a 128 MB heap", (shape, to) => expectToFit(["convert", "--to", to], shape));
