import { expect, test } from "vitest";
import { COSTLY_SHAPES, costlyCard } from "../bench/costly-cards.ts";
import { cardlens } from "./support/command.ts";

// The upgrade checks the card, applies every fix and checks it again. A quarter of the size limit gets a quarter of the
// 512 MB that the benchmark allows the whole.
test.each(COSTLY_SHAPES)(
  "500 KB of %s is upgraded within a 128 MB heap",

  async (shape) => {
    const env = { NODE_OPTIONS: "--max-old-space-size=128" };
    const { code, stdout, stderr } = await cardlens(["upgrade", "-"], { input: costlyCard(shape, 500_000), env });
    expect(stderr).toMatch(/^(Result|Nothing changed): (Valid|Invalid)/m);
    expect(JSON.parse(stdout).name).toBe("Tide Tables");
    expect(code).toBeLessThan(2);
  },
);
