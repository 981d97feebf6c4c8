// Runs the programs that `cardlens snippet` writes, each with its client's published package. The arguments are the ids
// to run, or none for all. `npm test` does the same for curl and JS 1.x.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, describe, test } from "node:test";
import { clientById } from "../src/core/clients/framework-clients.ts";
import { CLIENTS_WITH_PROGRAM, type ClientWithProgram } from "../src/inspect/snippet/clients.ts";
import { assertAnswerFrom, assertFirstCall, FIRST_CALLS } from "../test/support/first-calls.ts";
import { frameworkEnvironment, nodeModulesOf, pythonOf } from "./framework-packages.ts";
import { pythonWith } from "./toolchains.ts";

const PREFIX = "/agents/tides";

/** Starting a framework takes seconds, so each call tries several things at once. */
const CLIENT_CALLS = [
  { signIn: "open", prefix: "", fetchesCard: true, isHostile: true },
  { signIn: "API key", prefix: PREFIX, fetchesCard: true, streaming: true, inChunks: true },
  { signIn: "bearer", prefix: PREFIX, fetchesCard: true, inChunks: true, isHostile: true },
  { signIn: "key in the query", prefix: PREFIX, fetchesCard: true, binding: "HTTP+JSON" },
  { signIn: "client credentials", streaming: true, inChunks: true, isHostile: true },
  { signIn: "basic", alsoSignIn: "cookie" },
  { signIn: "cookie", alsoSignIn: "key in the query", prefix: "", isCardElsewhere: true, fetchesCard: false },
  { signIn: "bearer", prefix: "", fails: "sign-in" },
  { signIn: "open", streaming: true, fails: "task" },
];

interface Trial {
  /** Without it, the client is a Python framework with an environment of its own. */
  start?: () => { command: string[]; cwd?: string };
  /** How the program departs from one call that streams where the card allows. */
  callsPlainly?: true;
  readsTaskBack?: true;
  /** Calls that only this client needs. */
  calls?: object[];
}

const inNode = (): { command: string[]; cwd: string } => ({
  command: [process.execPath, "--input-type=module"],
  cwd: dirname(nodeModulesOf("adk-js")),
});

const TRIALS: Record<Exclude<ClientWithProgram, "js-1" | "python-1">, Trial> = {
  "js-0.3": { start: inNode, callsPlainly: true },
  "python-0.3": { start: () => ({ command: [pythonWith("python/requirements-0.3"), "-"] }) },
  "adk-js": { start: inNode, callsPlainly: true },
  "adk-python": {
    callsPlainly: true,
    calls: [
      { signIn: "open", prefix: "", isCardElsewhere: true, fetchesCard: false },
      { signIn: "bearer", prefix: PREFIX, fetchesCard: true, version: "0.3" },
    ],
  },
  ag2: { readsTaskBack: true, calls: [{ signIn: "open", prefix: "", fetchesCard: true, isGrpcFirst: true }] },
  "agent-framework": { callsPlainly: true, calls: [{ signIn: "open", version: "0.3", binding: "HTTP+JSON" }] },
  crewai: { calls: [{ signIn: "basic", isOptional: true, prefix: "", fetchesCard: true }] },
  "strands-python": {},
};

const home = mkdtempSync(join(tmpdir(), "cardlens-snippets-"));
after(() => rmSync(home, { recursive: true }));

const asked = process.argv.length > 2 ? process.argv.slice(2) : CLIENTS_WITH_PROGRAM;

await describe("snippets", { concurrency: 2 }, () => {
  if (asked.includes("python-1")) {
    const runtime = { command: [pythonWith("python/requirements-1"), "-"], printsEvents: true };
    for (const call of FIRST_CALLS)
      void test(`python-1: ${JSON.stringify(call)}`, () => assertFirstCall(call, "python-1", runtime));
  }

  for (const [id, { start, calls = [], ...habits }] of Object.entries(TRIALS)) {
    if (!asked.includes(id)) continue;
    const started = start?.() ?? { command: [pythonOf(id), "-"] };
    const runtime = { cwd: home, env: frameworkEnvironment(home), ...started, ...habits };
    const version = clientById(id)!.reads;
    for (const call of [...CLIENT_CALLS, ...calls])
      void test(`${id}: ${JSON.stringify(call)}`, () =>
        assertFirstCall({ version, binding: "JSONRPC", ...call }, id, runtime));
    // Such an agent gives the clients of 0.3 another card than it gives Cardlens.
    void test(`${id}: an agent of both versions`, () => assertAnswerFrom({ compat: true }, id, runtime));
  }
});
