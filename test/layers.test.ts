// Runs the real linter, with the project's settings, on one scratch file for each import.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/command.ts";

const MAY_IMPORT = {
  schemas: [],
  "src/core": ["schemas"],
  "src/inspect": ["src/core"],
  "src/node": ["src/inspect", "src/core", "node:fs"],
  "src/server": ["src/node", "src/inspect", "src/core", "node:fs"],
  "src/cli": ["src/server", "src/node", "src/inspect", "src/core", "node:fs"],
  "src/web": ["src/inspect", "src/core"],
};
const LAYERS = Object.keys(MAY_IMPORT);

const FORMS = {
  value: (path) => `import { thing } from "${path}";\nexport const copy = thing;`,
  type: (path) => `import type { Thing } from "${path}";\nexport type Copy = Thing;`,
  export: (path) => `export * from "${path}";`,
  dynamic: (path) => `export const loading = import("${path}");`,
};

const files = { ".oxlintrc.json": readFileSync(".oxlintrc.json") };

/** Returns the names of the files that import `target` from the top of the layer and from deep inside it. */
function importing(layer, target, forms = Object.keys(FORMS)) {
  return [layer, `${layer}/deep/er`].flatMap((folder) =>
    forms.map((form) => {
      const name = `${folder}/${form}-${target.replace(/\W/g, "_")}.ts`;
      files[name] = FORMS[form](
        target.endsWith(".ts") ? `./${posix.relative(folder, target)}`.replace("./..", "..") : target,
      );
      return name;
    }),
  );
}

const CARD_TYPES = "schemas/generated/card-types.ts";
const cases = LAYERS.flatMap((from) => [
  ...LAYERS.map((to) => ({
    from,
    to,
    isAllowed: to === from || MAY_IMPORT[from].includes(to),
    names: [...importing(from, `${to}/file.ts`), ...importing(from, `${to}/folder/file.ts`)],
  })),
  { from, to: "node:fs", isAllowed: MAY_IMPORT[from].includes("node:fs"), names: importing(from, "node:fs") },
  { from, to: "fs without its prefix", isAllowed: false, names: importing(from, "fs", ["value", "dynamic"]) },
  { from, to: "the card's types", isAllowed: true, names: importing(from, CARD_TYPES, ["type"]) },
]);

// From the bottom up. The folders of one line may not import each other.
const CORE = [
  "common",
  "json",
  "spec",
  "secrets",
  "text",
  "card",
  "security",
  "agent",
  "frameworks",
  "clients",
  "signatures",
  "fixes",
  "rules",
  "settings",
  "report",
  "analyze.ts",
  "repair",
  "compare editor share",
].flatMap((line, rank) => line.split(" ").map((name) => ({ path: `src/core/${name}`, rank })));

for (const from of CORE.filter(({ path }) => !path.endsWith(".ts"))) {
  for (const to of [...CORE, { path: "src/core/index.ts" }, { path: "src/inspect" }]) {
    const names = importing(from.path, to.path.endsWith(".ts") ? to.path : `${to.path}/file.ts`, ["value", "type"]);
    cases.push({ from: from.path, to: to.path, isAllowed: to === from || to.rank < from.rank, names });
  }
}

const cwd = folderWith(files);
const { stdout } = spawnSync(resolve("node_modules/.bin/oxlint"), ["--format", "json"], { cwd, maxBuffer: 1 << 26 });
rmSync(cwd, { recursive: true });
const refused = new Set(
  JSON.parse(stdout)
    .diagnostics.filter(({ code }) => /no-restricted-imports|prefer-node-protocol/.test(code))
    .map(({ filename }) => filename),
);

test.each(cases)("$from importing $to is allowed: $isAllowed", ({ names, isAllowed }) => {
  expect(names.filter((name) => refused.has(name))).toEqual(isAllowed ? [] : names);
});

test("every folder of src is a layer", () => {
  expect(LAYERS).toEqual(expect.arrayContaining(readdirSync("src").map((name) => `src/${name}`)));
});

test("every part of core has its place in the order", () => {
  const parts = readdirSync("src/core").map((name) => `src/core/${name}`);
  expect([...CORE.map(({ path }) => path), "src/core/index.ts"].sort()).toEqual(parts.sort());
});
