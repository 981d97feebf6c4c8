import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { stripDocumentation } from "./without-documentation.ts";

const valueOf = (code, path) => runInNewContext(stripDocumentation(`(${code})`, path));

test("a rule loses its prose and examples, and other objects keep keys of the same names", () => {
  const code = `{ id: "a", summary: "Marées 🌊", why: "b", bad: { x: [1] }, call: { summary: "kept" }, good: f() }`;
  expect(valueOf(code, "/app/src/core/rules/a.ts")).toEqual({ id: "a", call: { summary: "kept" } });
});

test("a table loses its descriptions, but not the field of that name", () => {
  const code = `{ description: "A card.", fields: { description: { type: "string", description: "What it does." } } }`;
  expect(valueOf(code, "/app/schemas/fields-1.0.ts")).toEqual({ fields: { description: { type: "string" } } });
  expect(valueOf(code, "/app/src/core/spec/minimal-cards.ts").description).toBe("A card.");
});
