// For each language: how a program is installed and built, where its versions are pinned, and what has been published.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export interface Toolchain {
  /** Returns the command that starts the program. */
  build(): string[];
  pinned(name: string): string;
  published(name: string): string[];
  lint?(): void;
}

/** A failure that its message explains, with no need of a stack. */
export class LabError extends Error {}

export const LAB = fileURLToPath(new URL(".", import.meta.url));
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "cardlens-lab");
export const PYTHON_BYTECODE = join(CACHE, "pycache");

const NEEDED: Record<string, string> = { python3: "Python 3.11 or later", go: "Go", cargo: "Rust with Cargo" };

const ENVIRONMENT = {
  ...process.env,
  CARGO_TARGET_DIR: join(CACHE, "rust"),
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  RUFF_CACHE_DIR: join(CACHE, "ruff"),
  UV_CACHE_DIR: join(CACHE, "uv"),
};

/** Returns the command's output. `folder` is relative to lab/. */
function run(folder: string, command: string, ...args: string[]): string {
  const { error, status, stdout } = spawnSync(command, args, {
    cwd: resolve(LAB, folder),
    env: ENVIRONMENT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (error) throw new LabError(`The lab needs ${NEEDED[command] ?? command}, and cannot run \`${command}\`.`);
  if (status !== 0) throw new LabError(`${stdout}\`${command} ${args.join(" ")}\` failed.`);
  return stdout;
}

export const pinIn = (file: string, pattern: string): string =>
  new RegExp(pattern, "m").exec(readFileSync(join(LAB, file), "utf8"))![1]!;

export const publishedOnNpm = (name: string): string[] =>
  JSON.parse(run(".", "npm", "view", name, "versions", "--json"));

export const publishedOnPypi = (name: string): string[] =>
  run(".", "python3", "-m", "pip", "index", "versions", "--pre", name).split(/[\s,]+/);

/** `alias` is the SDK's name in package.json. */
export const node = (program: string, alias: string): Toolchain => ({
  build: () => [process.execPath, "--import", import.meta.resolve("tsx"), join(LAB, "js/main.ts"), program],
  pinned: () => pinIn(`../node_modules/${alias}/package.json`, '"version": "(.+)"'),
  published: publishedOnNpm,
});

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** Returns a node_modules that holds the packages of this folder's package.json. A changed pin rewrites the lock. */
export function nodeModulesFor(source: string): string {
  const [pinFile, lockFile] = [join(LAB, source, "package.json"), join(LAB, source, "package-lock.json")];
  const folder = join(CACHE, `node-${digestOf(readFileSync(pinFile, "utf8"))}`);
  const installed = join(folder, "package-lock.json");
  const modules = join(folder, "node_modules");
  const isInstalled = existsSync(join(modules, ".package-lock.json"));
  if (isInstalled && readFileSync(installed, "utf8") === readFileSync(lockFile, "utf8")) return modules;

  mkdirSync(folder, { recursive: true });
  copyFileSync(pinFile, join(folder, "package.json"));
  copyFileSync(lockFile, installed);
  // Some frameworks ask for a newer Node than Cardlens does, and work without it.
  const options = [
    "--ignore-scripts",
    "--engine-strict=false",
    "--omit-lockfile-registry-resolved",
    "--loglevel=error",
  ];
  run(folder, "npm", "install", "--no-audit", "--no-fund", ...options);
  copyFileSync(installed, lockFile);
  return modules;
}

/** uv installs a framework in seconds, where pip takes a minute. */
function installedUv(): string {
  const pinFile = join(LAB, "python/requirements-uv.txt");
  const folder = join(CACHE, `uv-${digestOf(readFileSync(pinFile, "utf8"))}`);
  const program = join(folder, "bin/uv");
  if (!existsSync(program)) run(".", "python3", "-m", "pip", "install", "--quiet", "--target", folder, "-r", pinFile);
  return program;
}

/**
 * Returns the interpreter of an environment that holds just these requirements. NAME.in has the pins that we chose, and
 * NAME.txt locks all that they bring with them. As in Go and Cargo, a changed pin rewrites the lock.
 */
export function pythonWith(name: string): string {
  const [pinFile, lockFile] = [join(LAB, `${name}.in`), join(LAB, `${name}.txt`)];
  const [pins, lock] = [readFileSync(pinFile, "utf8"), readFileSync(lockFile, "utf8")];
  const folder = join(CACHE, `python-${digestOf(pins)}`);
  const interpreter = join(folder, "bin/python");
  const installed = join(folder, "installed.txt");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return interpreter;

  const isLocked = pins.split("\n").every((pin) => lock.split("\n").includes(pin.replace(/\[.*\]/, "")));
  const uv = (...args: string[]): string => run(".", installedUv(), "--quiet", ...args);
  uv("venv", "--clear", "--no-python-downloads", "--python", "python3", folder);
  uv("pip", "install", "--python", interpreter, "--requirements", isLocked ? lockFile : pinFile);
  const frozen = run(".", installedUv(), "pip", "freeze", "--python", interpreter);
  for (const file of [installed, lockFile]) writeFileSync(file, frozen);
  return interpreter;
}

export const python = (program: string, requirements: string): Toolchain => ({
  build: () => [pythonWith(requirements), "-X", `pycache_prefix=${PYTHON_BYTECODE}`, join(LAB, "python", program)],
  pinned: (name) => pinIn(`${requirements}.in`, `^${name}.*==(.+)`),
  published: publishedOnPypi,
  lint() {
    const tools = pythonWith("python/requirements-lint");
    for (const folder of ["python", "frameworks/python", "callers", "../docs/examples"]) {
      run(folder, tools, "-m", "ruff", "check");
      run(folder, tools, "-m", "ruff", "format", "--check");
    }
    const sdk = ["--python-executable", pythonWith(requirements), "--cache-dir", join(CACHE, "mypy", program)];
    run("python", tools, "-m", "mypy", ...sdk, program);
  },
});

export const go: Toolchain = {
  build() {
    const program = join(CACHE, "go/program");
    run("go", "go", "build", "-mod=mod", "-buildvcs=false", "-o", program, ".");
    return [program];
  },
  pinned: (name) => pinIn("go/go.mod", `${name} v(\\S+)`),
  published: (name) => run("go", "go", "list", "-m", "-versions", name).trim().split(" v"),
  lint() {
    run("go", "go", "vet", ".");
    const unformatted = run("go", "gofmt", "-l", ".");
    if (unformatted) throw new LabError(`gofmt would change:\n${unformatted}`);
  },
};

export const rust: Toolchain = {
  build() {
    run("rust", "cargo", "build", "--quiet");
    return [join(ENVIRONMENT.CARGO_TARGET_DIR, "debug/cardlens-lab")];
  },
  pinned: (name) => pinIn("rust/Cargo.toml", `^${name} = .*"=([^"]+)"`),
  // Outside a crate, Cargo describes the newest version.
  published: (name) => /^version: (\S+)/m.exec(run(".", "cargo", "info", "--quiet", name))!.slice(1),
  lint() {
    run("rust", "cargo", "clippy", "--quiet", "--locked", "--", "--deny", "warnings");
    run("rust", "cargo", "fmt", "--check");
  },
};
