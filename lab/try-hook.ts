// Runs the hook with the real pre-commit, in a repository that has only Python. It installs the last commit of Cardlens.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { MINIMAL_CARDS } from "../src/core/spec/minimal-cards.ts";
import { LAB, LabError, pythonWith } from "./toolchains.ts";

const CARD = MINIMAL_CARDS["1.0"];

interface Trial {
  title: string;
  card: object;
  args?: string[];
  exitCode: number;
  says: RegExp;
}

const TRIALS: Trial[] = [
  { title: "passes a good card", card: CARD, exitCode: 0, says: /^tides\/agent-card\.json: Valid/m },
  {
    title: "fails a bad card",
    card: { ...CARD, skills: [] },
    exitCode: 1,
    says: /tides\/agent-card\.json: Invalid[^]*\(empty-value\)/,
  },
  { title: "takes args", card: CARD, args: ["--require", "python-0.3"], exitCode: 1, says: /Fails for Python 0\.3/ },
];

function git(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync("git", args, { cwd, encoding: "utf8" });
  if (status !== 0) throw new LabError(`\`git ${args.join(" ")}\` failed. ${stderr}`);
  return stdout.trim();
}

function filesFor({ card, args }: Trial): Record<string, string> {
  // pre-commit would download another Node if this one is in the user's home.
  const hooks = [{ id: "cardlens", language_version: "system", args }];
  const repo = pathToFileURL(git(LAB, "rev-parse", "--show-toplevel")).href;
  return {
    ".pre-commit-config.yaml": JSON.stringify({ repos: [{ repo, rev: git(LAB, "rev-parse", "HEAD"), hooks }] }),
    "pyproject.toml": '[project]\nname = "tides"\nversion = "1.0.0"\n',
    "tides/agent-card.json": JSON.stringify(card, null, 2),
    // These are no cards, and the hook must leave them alone.
    "tides/agent.json": '{"model": "small"}',
    "tides/agent-card.schema.json": '{"type": "object"}',
  };
}

/** Returns whether every trial went as it should. */
export function tryHook(): boolean {
  const python = pythonWith("python/requirements-pre-commit");
  const folder = mkdtempSync(join(tmpdir(), "cardlens-hook-"));
  const project = join(folder, "project");

  function passes(trial: Trial): boolean {
    for (const [name, text] of Object.entries(filesFor(trial))) {
      mkdirSync(dirname(join(project, name)), { recursive: true });
      writeFileSync(join(project, name), text);
    }
    git(project, "add", ".");
    const { status, stdout, stderr } = spawnSync(python, ["-m", "pre_commit", "run", "--verbose", "--color=never"], {
      cwd: project,
      env: { ...withoutThisProject(process.env), PRE_COMMIT_HOME: join(folder, "store") },
      encoding: "utf8",
    });
    const isRight = status === trial.exitCode && trial.says.test(stdout);
    console.log(`The hook ${trial.title}: ${isRight ? "yes" : `no. It exited with ${status}.\n${stdout}${stderr}`}`);
    return isRight;
  }

  try {
    git(folder, "init", "--quiet", project);
    return TRIALS.every(passes);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `npm run` puts this checkout's build tools on the PATH, where they would hide that the install lacks its own. */
function withoutThisProject({ PATH = "", ...others }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = PATH.split(":").filter((each) => !each.endsWith("node_modules/.bin"));
  return { ...others, npm_config_local_prefix: undefined, PATH: folders.join(":") };
}
