// Starts a framework's agent from its published package, as it comes or with a remedy's code in place.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import type { Framework } from "../src/core/frameworks/framework.ts";
import { frameworkEnvironment, nodeModulesOf, pythonOf } from "./framework-packages.ts";
import { LAB, LabError } from "./toolchains.ts";

/** LangGraph derives it from the graph's name. */
const ASSISTANT_ID = "be9524b3-2c92-5821-a1b5-a4ce6b06de0e";

const CARD_PATHS: Record<string, string> = {
  agno: `/a2a/agents/tides${WELL_KNOWN}`,
  langgraph: `${WELL_KNOWN}?assistant_id=${ASSISTANT_ID}`,
  mastra: "/api/.well-known/tides/agent-card.json",
  voltagent: "/.well-known/tides/agent-card.json",
};

/** Where the framework serves its own card. */
export const cardPathOf = ({ id }: Framework): string => CARD_PATHS[id] ?? "";

const SERVER_LINES = /(?<=The lines that make the server:\n)[^]*(?=\n.+ End of those lines\.)/;
const START_SECONDS = 120;

export interface Variant {
  port: number;
  publicUrl: string;
  code?: string;
  /** The text of agent-card.json. */
  card?: string;
}

/** Writes the program into the folder, and returns the command that runs it there. */
function prepare({ id, language }: Framework, { port, publicUrl, code }: Variant, folder: string): string[] {
  const isJs = language === "js";
  const sources = join(LAB, "frameworks", language);
  const [source, program, stubs] = isJs
    ? [`${id}.mjs`, "card.mjs", "stubs.mjs"]
    : [`${id}-agent.py`, "card.py", "stubs.py"];
  const names = Object.entries({ PUBLIC_URL: publicUrl, ASSISTANT_ID }).map(
    ([name, value]) => `${isJs ? "const " : ""}${name} = "${value}"`,
  );
  const text = readFileSync(join(sources, source), "utf8");
  writeFileSync(
    join(folder, program),
    text.replace(SERVER_LINES, (lines) => (code ? [...names, code].join("\n") : lines)),
  );
  copyFileSync(join(sources, stubs), join(folder, stubs));
  if (isJs) {
    symlinkSync(nodeModulesOf(id), join(folder, "node_modules"));
    return [process.execPath, program];
  }
  const python = pythonOf(id);
  if (id !== "langgraph") return [python, program];
  const settings = {
    dependencies: ["."],
    graphs: { tides: "./card.py:graph" },
    ...(code && { http: { app: "./card.py:app" } }),
  };
  writeFileSync(join(folder, "langgraph.json"), JSON.stringify(settings));
  return [
    join(dirname(python), "langgraph"),
    "dev",
    "--no-browser",
    "--no-reload",
    "--host",
    "127.0.0.1",
    "--port",
    `${port}`,
  ];
}

export async function withAgent<Result>(
  framework: Framework,
  variant: Variant,
  work: () => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "cardlens-lab-"));
  if (variant.card) writeFileSync(join(folder, "agent-card.json"), variant.card);
  const [command, ...args] = prepare(framework, variant, folder);
  const env = { ...frameworkEnvironment(folder), PORT: `${variant.port}` };
  const child = spawn(command!, args, { cwd: folder, env });
  const exited = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log = (log + chunk).slice(-3000)));
  try {
    const deadline = Date.now() + START_SECONDS * 1000;
    const cardUrl = `http://127.0.0.1:${variant.port}${cardPathOf(framework) || WELL_KNOWN}`;
    while (!(await fetch(cardUrl).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new LabError(`${framework.name} did not start.\n${log}`);
      await sleep(200);
    }
    return await work();
  } finally {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  }
}
