// `npm run lab`. docs/lab.md explains it.
import { spawnSync } from "node:child_process";
import { InvalidArgumentError, program as command } from "commander";
import type { Framework } from "../src/core/frameworks/framework.ts";
import { frameworkById, FRAMEWORKS } from "../src/core/frameworks/index.ts";
import { checkCauses } from "./check-causes.ts";
import { compareGenerated } from "./compare-generated.ts";
import { compareReplies } from "./compare-replies.ts";
import { type Caller, withCallers } from "./framework-callers.ts";
import { newerReleaseOfFramework } from "./framework-pins.ts";
import { pairedChanges, singleChanges } from "./generate-cards.ts";
import { repliesWithOneChange, sampledReplies } from "./generate-replies.ts";
import { type Program, startProgram } from "./program.ts";
import { recordCalls } from "./record-calls.ts";
import { addCards, recordCards } from "./record-cards.ts";
import { recordDiscovery } from "./record-discovery.ts";
import { recordAnswers, recordCardRequests, recordFirstCalls } from "./record-framework-clients.ts";
import { CALLERS, recordFrameworks } from "./record-frameworks.ts";
import { addReplies, recordGeneratedReplies } from "./record-generated-replies.ts";
import { recordSignatures } from "./record-signatures.ts";
import { recordVerdicts } from "./record-verdicts.ts";
import { changesIn, type Recording, writeRecording } from "./recording.ts";
import { newerReleasesOf, type Sdk, sdkById, SDKS } from "./sdks.ts";
import { LAB, LabError } from "./toolchains.ts";
import { tryHook } from "./try-hook.ts";

/** To record something more, write a function of the running programs and list it here. */
const RECORDERS: ((programs: Program[]) => Promise<Recording>)[] = [
  recordCards,
  recordDiscovery,
  recordCalls,
  recordSignatures,
  recordVerdicts,
  recordGeneratedReplies,
];

interface Options {
  check?: true;
  outdated?: true;
  lint?: true;
  hook?: true;
  guides?: true;
  generate?: number;
  generateReplies?: number;
  seed: number;
}

function keep(recording: Recording, { check }: Options): void {
  const changes = changesIn(recording);
  console.log(`${recording.file}: ${changes.length} of ${recording.lines.length} lines differ.`);
  for (const change of changes.slice(0, 20)) console.log(`  ${change}`);
  if (!check) writeRecording(recording);
  else if (changes.length > 0) process.exitCode = 1;
}

async function record(programs: Program[], options: Options): Promise<void> {
  for (const recorder of RECORDERS) keep(await recorder(programs), options);
  if (!(await checkCauses(programs))) process.exitCode = 1;
}

/** Every SDK serves the agents, whichever clients are run. */
async function recordFrameworkClients(callers: Caller[], options: Options): Promise<void> {
  if (callers.length === 0) return;
  keep(await recordCardRequests(callers), options);
  keep(await recordFirstCalls(callers), options);
  await withPrograms(SDKS, async (servers) => keep(await recordAnswers(servers, callers), options));
}

/** Each of these frameworks is run as a client, and as a server that every framework's client calls. */
async function runFrameworks(frameworks: Framework[], options: Options): Promise<void> {
  await withCallers(async (callers) => {
    await recordFrameworkClients(
      callers.filter((caller) => frameworks.some(({ id }) => id === caller.id)),
      options,
    );
    await withPrograms(CALLERS.map(sdkById), async (sdks) =>
      keep(await recordFrameworks(frameworks, { sdks, frameworks: callers }), options),
    );
  });
}

async function generate(programs: Program[], count: number, { seed, check }: Options): Promise<void> {
  if (count > 0) console.log(`The seed is ${seed}.`);
  const disagreeing = await compareGenerated(programs, count > 0 ? pairedChanges(count, seed) : singleChanges());
  if (disagreeing.length === 0) return;
  process.exitCode = 1;
  if (check) return;
  addCards(disagreeing);
  await record(programs, { seed });
}

async function generateReplies(programs: Program[], count: number, options: Options): Promise<void> {
  const { seed, check } = options;
  if (count > 0) console.log(`The seed is ${seed}.`);
  const falseYeses = await compareReplies(programs, count > 0 ? sampledReplies(count, seed) : repliesWithOneChange());
  if (falseYeses.length === 0) return;
  process.exitCode = 1;
  if (check) return;
  addReplies(falseYeses);
  keep(await recordGeneratedReplies(programs), options);
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function runTests(file: string, ...ids: string[]): void {
  const args = ["--import", "tsx", "--test-reporter=spec", LAB + file, ...ids];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

async function withPrograms(sdks: Sdk[], work: (programs: Program[]) => Promise<void>): Promise<void> {
  const programs: Program[] = [];
  try {
    for (const sdk of sdks) {
      console.log(`Preparing ${sdk.id}.`);
      programs.push(startProgram(sdk));
    }
    await work(programs);
  } finally {
    await Promise.all(programs.map((program) => program.stop()));
  }
}

async function runLab(sdks: Sdk[], frameworks: Framework[], options: Options): Promise<void> {
  if (options.outdated) {
    const lines = [...sdks.flatMap(newerReleasesOf), ...frameworks.flatMap(newerReleaseOfFramework)];
    return console.log(lines.join("\n") || "Every pin is the newest.");
  }
  if (options.lint) return sdks.forEach(({ toolchain }) => toolchain.lint?.());
  if (options.guides) return runTests("guides.test.ts");
  if (options.hook) return void (process.exitCode = tryHook() ? 0 : 1);
  const pairs = options.generate;
  if (pairs !== undefined) return withPrograms(sdks, (programs) => generate(programs, pairs, options));
  const replies = options.generateReplies;
  if (replies !== undefined) return withPrograms(sdks, (programs) => generateReplies(programs, replies, options));
  if (sdks.length > 0) await withPrograms(sdks, (programs) => record(programs, options));
  runTests("snippets.test.ts", ...[...sdks, ...frameworks].map(({ id }) => id));
  if (frameworks.length > 0) await runFrameworks(frameworks, options);
}

command
  .name("npm run lab --")
  .description("Runs the published A2A SDKs and frameworks, and rewrites the recordings in test/fixtures.")
  .argument("[id...]", `only these of ${[...SDKS, ...FRAMEWORKS].map(({ id }) => id).join(", ")}`)
  .option("--check", "write no recording, and exit with 1 if one differs")
  .option(
    "--generate <pairs>",
    "compare models and SDKs on cards with two changes, or with 0, every single one",
    wholeNumber,
  )
  .option(
    "--generate-replies <count>",
    "compare models and SDKs on replies with one to three changes, or with 0, every single one",
    wholeNumber,
  )
  .option("--seed <number>", "the seed of --generate and --generate-replies", wholeNumber, Date.now() % 1_000_000)
  .option("--outdated", "list the SDKs and frameworks that have a newer release")
  .option("--lint", "run the linters and format checks of Python, Go and Rust")
  .option("--guides", "follow each guide, and fail if the output that it shows is stale")
  .option("--hook", "run the last commit's hook with pre-commit, in a repository that has only Python")
  .parse();

try {
  const ids = command.args.length > 0 ? command.args : [...SDKS, ...FRAMEWORKS].map(({ id }) => id);
  const sdks = ids.filter((id) => !frameworkById(id)).map(sdkById);
  await runLab(
    sdks,
    ids.flatMap((id) => frameworkById(id) ?? []),
    command.opts(),
  );
} catch (error) {
  if (!(error instanceof LabError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
