import { expect, test } from "vitest";
import { serious } from "../../test/support/cards.ts";
import { check, fix } from "../core/index.ts";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples.ts";

test.each(Object.entries(EXAMPLES))("%s has faults only on purpose, and fix removes them", (_name, text) => {
  expect(serious(check(text)).length > 0).toBe(text === FIRST_EXAMPLE);
  expect(serious(fix(text).result)).toEqual([]);
});
