// Starts the program that calls agents through a framework's own client.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FRAMEWORK_CLIENTS } from "../src/core/clients/framework-clients.ts";
import type { CallerCommands } from "./contract.ts";
import { frameworkEnvironment, nodeModulesOf, pythonOf } from "./framework-packages.ts";
import { type Process, startProcess } from "./program.ts";
import { LAB, PYTHON_BYTECODE } from "./toolchains.ts";

export type Caller = Process<CallerCommands> & { id: string };

function commandOf(id: string, sdk: string): string[] {
  const program = join(LAB, "callers", `${id}-caller`);
  return sdk.startsWith("js")
    ? [process.execPath, "--import", import.meta.resolve("tsx"), `${program}.mjs`, nodeModulesOf(id)]
    : [pythonOf(id), `${program}.py`];
}

/** `work` gets a caller for each framework that has a client. */
export async function withCallers<Result>(work: (callers: Caller[]) => Promise<Result>): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), "cardlens-lab-"));
  const environment = {
    ...frameworkEnvironment(home),
    PYTHONPATH: join(LAB, "python"),
    PYTHONPYCACHEPREFIX: PYTHON_BYTECODE,
  };
  const callers = FRAMEWORK_CLIENTS.map(({ id, sdk }) => ({
    id,
    ...startProcess<CallerCommands>(id, commandOf(id, sdk.id), environment),
  }));
  try {
    return await work(callers);
  } finally {
    await Promise.all(callers.map((caller) => caller.stop()));
    rmSync(home, { recursive: true });
  }
}
