// What the reader of a guide has: a copy of docs/examples, a shell with Cardlens and ADK, and a terminal for each server.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { frameworkEnvironment, pythonOf } from "./framework-packages.ts";
import { LAB, LabError } from "./toolchains.ts";

export interface Reader {
  /** Starts a server, and waits until it answers. */
  start(command: string): Promise<void>;
  /** Returns all that the command printed. Variables and `$?` last from one command to the next. */
  run(command: string): Promise<string>;
  read(file: string): string | undefined;
  /** Restarts each server that was started with --reload, so that the next command need not guess when that is done. */
  write(file: string, text: string): Promise<void>;
}

const END_OF_OUTPUT = "END OF OUTPUT";
const START_SECONDS = 120;

function environmentIn(home: string): NodeJS.ProcessEnv {
  const bin = join(home, "bin");
  const command = [process.execPath, "--import", import.meta.resolve("tsx"), join(LAB, "../src/cli/bin.ts")];
  mkdirSync(bin);
  writeFileSync(join(bin, "cardlens"), `#!/bin/sh\nexec "${command.join('" "')}" "$@"\n`, { mode: 0o755 });
  return { ...frameworkEnvironment(home), PATH: [bin, dirname(pythonOf("adk-python")), process.env.PATH].join(":") };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null) return;
  process.kill(-child.pid!, "SIGKILL");
  await once(child, "exit");
}

export async function withReader(work: (reader: Reader) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "cardlens-guide-"));
  const cwd = join(home, "examples");
  cpSync(join(LAB, "../docs/examples"), cwd, { recursive: true });
  // Each process leads a group, so that its children end with it.
  const options = { cwd, env: environmentIn(home), detached: true };
  const shell = spawn("bash", options);
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  const servers = new Map<string, ChildProcess>();

  async function start(command: string): Promise<void> {
    const server = spawn("bash", ["-c", command], { ...options, stdio: "ignore" });
    servers.set(command, server);
    const address = `http://127.0.0.1:${/--port (\d+)/.exec(command)![1]}`;
    const deadline = Date.now() + START_SECONDS * 1000;
    while (!(await fetch(address, { signal: AbortSignal.timeout(2000) }).catch(() => undefined))) {
      if (server.exitCode !== null || Date.now() > deadline) throw new LabError(`This did not start: ${command}`);
      await sleep(200);
    }
  }

  async function run(command: string): Promise<string> {
    shell.stdin.write(`{ ${command}; } 2>&1 </dev/null; code=$?; echo "${END_OF_OUTPUT}"; (exit $code)\n`);
    let printed = "";
    for (let line = await lines.next(); !line.done && line.value !== END_OF_OUTPUT; line = await lines.next())
      printed += `${line.value}\n`;
    return printed;
  }

  async function write(file: string, text: string): Promise<void> {
    const reloading = [...servers].filter(([command]) => command.includes("--reload"));
    for (const [, server] of reloading) await stop(server);
    writeFileSync(join(cwd, file), text);
    for (const [command] of reloading) await start(command);
  }

  const read = (file: string): string | undefined =>
    existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8") : undefined;

  try {
    await work({ start, run, read, write });
  } finally {
    await Promise.all([shell, ...servers.values()].map(stop));
    rmSync(home, { recursive: true });
  }
}
