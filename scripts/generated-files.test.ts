import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles } from "./generated-files.ts";

test.each(Object.entries(generatedFiles()))("%s is up to date (npm run generate)", (path, text) => {
  expect(readFileSync(path, "utf8") === text).toBe(true);
});
