// Starts a program of the lab, and speaks lab/contract.ts to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Commands } from "./contract.ts";
import type { Sdk } from "./sdks.ts";
import { LabError } from "./toolchains.ts";

type RequestTo<Command> = Command extends (request: infer Request) => unknown ? Request : never;
type ReplyOf<Command> = Command extends (request: never) => Promise<infer Reply> ? Reply | { error: string } : never;

export type RequestOf<Name extends keyof Commands> = RequestTo<Commands[Name]>;
export type ReplyTo<Name extends keyof Commands> = ReplyOf<Commands[Name]>;

export interface Process<Contract> {
  /** A program takes its requests in turn. To call in parallel, start several. */
  ask: <Name extends keyof Contract & string>(
    command: Name,
    request: RequestTo<Contract[Name]>,
  ) => Promise<ReplyOf<Contract[Name]>>;
  /** Ends it, and the agents that it serves. */
  stop: () => Promise<void>;
}

export type Program = Process<Commands> & { sdk: Sdk };

/** The program's own logs are shown only if it dies. */
export function startProcess<Contract>(
  id: string,
  [command, ...args]: string[],
  env: NodeJS.ProcessEnv,
): Process<Contract> {
  const child = spawn(command!, args, { env });
  const closed = once(child, "close");
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // `ask` reports a program that has ended, with its logs.
  child.stdin.on("error", () => {});
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-4000)));
  return {
    async ask(name, request) {
      child.stdin.write(`${JSON.stringify(Object.assign({ command: name }, request))}\n`);
      const { done, value } = await replies.next();
      if (!done) return JSON.parse(value);
      await closed;
      throw new LabError(`The program for ${id} ended during \`${name}\`.\n${log}`);
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}

const builds = new Map<Sdk, string[]>();

/** Installs and builds what is missing first. */
export function startProgram(sdk: Sdk): Program {
  if (!builds.has(sdk)) builds.set(sdk, sdk.toolchain.build());
  return { sdk, ...startProcess<Commands>(sdk.id, builds.get(sdk)!, { ...process.env, no_proxy: "*", NO_PROXY: "*" }) };
}

export async function withProgram<Result>(sdk: Sdk, work: (program: Program) => Promise<Result>): Promise<Result> {
  const program = startProgram(sdk);
  try {
    return await work(program);
  } finally {
    await program.stop();
  }
}
