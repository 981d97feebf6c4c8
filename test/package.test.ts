import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startAgent } from "./support/agents.ts";
import { cardText } from "./support/cards.ts";
import { checkJson, folderWith, startServer } from "./support/command.ts";
import { running } from "./support/running.ts";

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout;

const USE = `import { check, type Finding, fix, upgrade } from "cardlens";
const text = ${JSON.stringify(cardText({ defaultInputModes: ["text"] }))};
const [first]: Finding[] = check(text, { spec: "1.0" }).findings;
// @ts-expect-error: there is no such version
export const misuse = () => check(text, { spec: "2.0" });
console.log(first?.rule, fix(text).result.counts.warning, upgrade(text, { protocol: "1.0" }).result.layout);
`;
const USE_NODE = `import { InputError, inspect, type InspectResult } from "cardlens/node";
export const checkLive = (address: string): Promise<InspectResult> => inspect(address, { live: true, headers: [] });
export const countOf = (result: InspectResult) => (result.status === "checked" ? result.counts.error : result.message);
export const isRefusal = (error: unknown) => error instanceof InputError;
// @ts-expect-error: a header is a line
export const misuse = () => inspect("card.json", { headers: { accept: "text/html" } });
`;
const checkout = folderWith();
const project = folderWith({
  "package.json": '{"type": "module"}',
  "use.ts": USE,
  "use-node.ts": USE_NODE,
  "bundled.js": 'export { check } from "cardlens";',
  "card.json": cardText(),
});
const bin = join(project, "node_modules/.bin/cardlens");

beforeAll(async () => {
  // Packing builds, so it works on a copy: other tests are using dist.
  const isSource = (path) => !/^(node_modules|dist|\.git|test-results)$/.test(path);
  cpSync(".", checkout, { recursive: true, filter: isSource });
  symlinkSync(resolve("node_modules"), join(checkout, "node_modules"));
  await run(checkout, "npm", "pack");

  // Tests stay off the network, so the runtime dependencies come from this checkout, and no others.
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  for (const [path, { dev, devOptional }] of Object.entries(packages)) {
    if (path && !dev && !devOptional) cpSync(path, join(project, path), { recursive: true });
  }
  const tarball = readdirSync(checkout).find((name) => name.endsWith(".tgz"));
  await run(project, "npm", "install", "--offline", "--no-audit", "--legacy-peer-deps", join(checkout, tarball));
}, 240_000);

afterAll(() => [checkout, project].forEach((folder) => rmSync(folder, { recursive: true })));

test("the install holds the build and the licence, and no build tool", () => {
  expect(readdirSync(join(project, "node_modules/cardlens")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
  expect(
    ["vite", "typescript", "react", "monaco-editor", "ajv"].filter((name) =>
      existsSync(join(project, "node_modules", name)),
    ),
  ).toEqual([]);
});

test("the installed command checks a file, and a live agent on all three bindings", async () => {
  expect(await run(project, bin, "check", "card.json")).toContain("card.json: Valid");
  const agent = await running(startAgent());
  const { results } = await checkJson(["--live", agent.url], { bin, cwd: project });
  expect(results[0].live.map(({ outcome }) => outcome)).toEqual(Array(12).fill("confirmed"));
});

test("the library imports, with types", async () => {
  await run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  expect(await run(project, process.execPath, "use.js")).toBe("media-type 0 1.0\n");
});

test("the library bundles for a browser, and runs with none of Node's globals", async () => {
  const imported = [];
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "no-node", enforce: "pre", resolveId: (id) => void imported.push(id) }],
    build: { write: false, lib: { entry: "bundled.js", formats: ["iife"], name: "cardlens" } },
  });
  expect(imported.filter(isBuiltin)).toEqual([]);
  const page = { URL, TextEncoder, TextDecoder, btoa, text: cardText({ defaultInputModes: ["text"] }) };
  expect(runInNewContext(`${output[0].code}; cardlens.check(text).findings[0].rule`, page)).toBe("media-type");
});

test("cardlens/node imports, with types, and inspects a live agent", async () => {
  await run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use-node.ts");
  const agent = await running(startAgent());
  const script = `import { checkLive } from "./use-node.js"; console.log(JSON.stringify(await checkLive("${agent.url}")));`;
  const result = JSON.parse(await run(project, process.execPath, "--input-type=module", "--eval", script));
  expect(result).toMatchObject({ source: agent.url, status: "checked", valid: true });
  expect(result.live.map(({ outcome }) => outcome)).toEqual(Array(12).fill("confirmed"));
});

test("the installed server serves the page and its assets", async () => {
  const { url } = await running(startServer([], bin));
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(new URL(script, url))).status).toBe(200);
});
