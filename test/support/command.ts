// Runs the command: in this process where that is enough, and else the built one, as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

export const BIN = resolve("dist/node/cardlens.js");

let lastRun = Promise.resolve();

/** Starting Node takes longer than most commands do, so only a run with its own `env` or `bin` gets a process. */
export function cardlens(args, options = {}) {
  if (options.env ?? options.bin) return inOwnProcess(args, options);
  // The streams and the folder belong to the whole process, so runs take turns.
  const run = () => inThisProcess(args, options);
  return (lastRun = lastRun.then(run, run));
}

async function inThisProcess(args, { input = "", cwd = "." }) {
  const [{ vi }, { run }] = await Promise.all([import("vitest"), import("../../src/cli/main.ts")]);
  const output = { stdout: "", stderr: "" };
  const writeTo = (name) => (text, done) => {
    output[name] += text;
    done?.();
    return true;
  };
  const home = process.cwd();
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false })),
    vi.spyOn(process.stdout, "write").mockImplementation(writeTo("stdout")),
    vi.spyOn(process.stderr, "write").mockImplementation(writeTo("stderr")),
    vi.spyOn(console, "error").mockImplementation((line) => process.stderr.write(`${line}\n`)),
  ];
  try {
    process.chdir(cwd);
    await run(args);
    return { ...output, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

async function inOwnProcess(args, { input = "", env = {}, cwd, bin = BIN }) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  // The command stops reading at the size limit.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code };
}

/** The environment in which Node runs this module before the command. */
export const preloading = (code) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` });

/** The environment of a machine with so many cores, in which each thread that starts prints "thread". */
export const withCores = (count) =>
  preloading(`import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    os.availableParallelism = () => ${count};
    syncBuiltinESMExports();
    process.on("worker", () => console.error("thread"));`);

/** Runs a shell script in which `cardlens` is the command. */
export function shell(script, cwd) {
  const { status, stderr } = spawnSync("sh", ["-c", `cardlens() { "$NODE" "$BIN" "$@"; }; ${script}`], {
    cwd,
    env: { PATH: process.env.PATH, NODE: process.execPath, BIN },
    encoding: "utf8",
  });
  return { code: status, stderr };
}

export async function checkJson(args, options) {
  const { stdout, code } = await cardlens(["check", "--format", "json", ...args], options);
  return { code, results: JSON.parse(stdout).results };
}

export async function startServer(args = [], bin = BIN) {
  const child = spawn(process.execPath, [bin, "serve", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await once(child.stdout, "data");
  return {
    url: /http\S+/.exec(String(greeting))[0],
    async close() {
      child.kill();
      return (await exited)[0];
    },
  };
}

/** A new temporary folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cardlens-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
