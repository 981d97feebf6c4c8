// Starts one of a framework's agents from its published package, as it comes or with a remedy's edits.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import type { Framework } from "../src/core/frameworks/framework.ts";
import { applyHunk } from "./apply-diff.ts";
import { frameworkEnvironment, nodeModulesOf, pythonOf } from "./framework-packages.ts";
import { LAB, LabError } from "./toolchains.ts";

const PREFIX = "/harbour";
const TOKEN = "lab-token-for-the-harbour";
const START_SECONDS = 120;

/** LangGraph derives it from the graph's name. */
const ASSISTANT_ID = "be9524b3-2c92-5821-a1b5-a4ce6b06de0e";

/** Where a framework serves its card, if that is not at the standard path under the prefix. */
const CARD_PATHS: Record<string, (prefix: string) => string> = {
  agno: (prefix) => `${prefix}/a2a/agents/tides${WELL_KNOWN}`,
  langgraph: (prefix) => `${prefix}${WELL_KNOWN}?assistant_id=${ASSISTANT_ID}`,
  mastra: (prefix) => `${prefix || "/api"}/.well-known/tides/agent-card.json`,
  voltagent: () => "/.well-known/tides/agent-card.json",
};

export interface LabAgent {
  framework: Framework;
  /** Its file's name. `signed_in` has a path prefix, and refuses a caller without `headers`. */
  name: string;
  headers: Record<string, string>;
  /** The path to give Cardlens. */
  path: string;
}

const EXTENSIONS = { js: ".mjs", python: ".py" };

/** Each program in the framework's folder is an agent, apart from the stub model that they share. */
export function agentsOf(framework: Framework): LabAgent[] {
  const { id, language } = framework;
  const files = readdirSync(join(LAB, "frameworks", language, id)).map(parse);
  const names = files.flatMap(({ name, ext }) => (ext === EXTENSIONS[language] && name !== "model" ? name : []));
  return names.sort().map((name): LabAgent => {
    const prefix = name === "signed_in" ? PREFIX : "";
    const path = CARD_PATHS[id]?.(prefix) ?? `${prefix}/`;
    return { framework, name, path, headers: prefix ? { Authorization: `Bearer ${TOKEN}` } : {} };
  });
}

export const cardPathOf = ({ path }: LabAgent): string => path.replace(/\/$/, WELL_KNOWN);

export interface Edits {
  hunks: string[];
  /** The text of agent-card.json. */
  savedCard?: string;
}

/** Writes the program into a folder under `home`, and returns that folder. */
function prepare({ framework: { id, language }, name }: LabAgent, { hunks, savedCard }: Edits, home: string): string {
  const [sources, folder, extension] = [join(LAB, "frameworks", language), join(home, "agent"), EXTENSIONS[language]];
  cpSync(join(sources, id), folder, { recursive: true });
  cpSync(join(sources, `stubs${extension}`), join(language === "js" ? home : folder, `stubs${extension}`));
  if (language === "js") symlinkSync(nodeModulesOf(id), join(home, "node_modules"));
  const program = join(folder, name + extension);
  writeFileSync(program, hunks.reduce(applyHunk, readFileSync(program, "utf8")));
  if (savedCard) writeFileSync(join(folder, "agent-card.json"), savedCard);
  return folder;
}

function commandFor({ framework: { id, language }, name }: LabAgent, port: number): string[] {
  if (language === "js") return [process.execPath, `${name}.mjs`];
  const address = ["--host", "127.0.0.1", "--port", `${port}`];
  const python = pythonOf(id);
  if (id === "langgraph")
    return [join(dirname(python), id), "dev", "--config", `${name}.json`, "--no-browser", "--no-reload", ...address];
  // With --reload, uvicorn imports the program in a running event loop, which not all code survives.
  const reload = name === "signed_in" ? ["--reload", "--timeout-graceful-shutdown", "1"] : [];
  return [python, "-m", "uvicorn", `${name}:app`, "--log-level", "warning", ...address, ...reload];
}

export async function withAgent<Result>(
  agent: LabAgent,
  port: number,
  edits: Edits,
  work: () => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), "cardlens-lab-"));
  const [command, ...args] = commandFor(agent, port);
  const env = { ...frameworkEnvironment(home), PORT: `${port}`, PREFIX, TOKEN };
  const child = spawn(command!, args, { cwd: prepare(agent, edits, home), env });
  const exited = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log = (log + chunk).slice(-3000)));
  try {
    const deadline = Date.now() + START_SECONDS * 1000;
    // The reloader takes connections before the program has loaded, and lives on if the program fails.
    const askForCard = (): Promise<Response | undefined> =>
      fetch(`http://127.0.0.1:${port}${cardPathOf(agent)}`, {
        headers: agent.headers,
        signal: AbortSignal.timeout(2000),
      }).catch(() => undefined);
    while (!(await askForCard())?.ok) {
      if (child.exitCode !== null || log.includes("Process SpawnProcess") || Date.now() > deadline)
        throw new LabError(`The agent did not start.\n${log}`);
      await sleep(200);
    }
    return await work();
  } finally {
    // The reloader must get the chance to end its own child.
    child.kill(args.includes("--reload") ? "SIGTERM" : "SIGKILL");
    await exited;
    rmSync(home, { recursive: true });
  }
}
