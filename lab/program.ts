// Starts an SDK's program, and speaks lab/contract.ts to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Commands } from "./contract.ts";
import type { Sdk } from "./sdks.ts";
import { LabError } from "./toolchains.ts";

export type RequestOf<Name extends keyof Commands> = Parameters<Commands[Name]>[0];
export type ReplyTo<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>> | { error: string };

export interface Program {
  sdk: Sdk;
  /** A program takes its requests in turn. To call in parallel, start several. */
  ask<Name extends keyof Commands>(command: Name, request: RequestOf<Name>): Promise<ReplyTo<Name>>;
  /** Ends it, and the agents that it serves. */
  stop(): Promise<void>;
}

const builds = new Map<Sdk, string[]>();

/** Installs and builds what is missing first. The SDK's own logs are shown only if the program dies. */
export function startProgram(sdk: Sdk): Program {
  if (!builds.has(sdk)) builds.set(sdk, sdk.toolchain.build());
  const [command, ...args] = builds.get(sdk)!;
  const child = spawn(command!, args, { env: { ...process.env, no_proxy: "*", NO_PROXY: "*" } });
  const closed = once(child, "close");
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-4000)));
  return {
    sdk,
    async ask(name, request) {
      child.stdin.write(`${JSON.stringify({ command: name, ...request })}\n`);
      const { done, value } = await replies.next();
      if (!done) return JSON.parse(value);
      await closed;
      throw new LabError(`The program for ${sdk.id} ended during \`${name}\`.\n${log}`);
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}

export async function withProgram<Result>(sdk: Sdk, work: (program: Program) => Promise<Result>): Promise<Result> {
  const program = startProgram(sdk);
  try {
    return await work(program);
  } finally {
    await program.stop();
  }
}
