// The command line's grammar. Each command's code is loaded on use, so that checking a file starts quickly.
import { inspect } from "node:util";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { MESSAGE_SECONDS } from "../core/common/limits.ts";
import { once } from "../core/common/once.ts";
import { visible } from "../core/common/words.ts";
import type { ConvertOptions } from "../core/repair/convert/convert.ts";
import type { UpgradeOptions } from "../core/repair/upgrade.ts";
import { secretsOfAddress } from "../core/secrets/address.ts";
import { Mask } from "../core/secrets/mask.ts";
import { PermalinkError } from "../core/share/permalink.ts";
import { CONVERT_TARGETS, SPEC_VERSIONS } from "../core/spec/versions.ts";
import { InputError, parseHeader } from "../inspect/address.ts";
import { CLIENTS_WITH_PROGRAM } from "../inspect/snippet/clients.ts";
import type { CheckFlags } from "./check.ts";
import type { DiffFlags } from "./diff.ts";
import { EXIT, print } from "./output.ts";
import type { RewriteStep } from "./rewrite-step.ts";
import type { RewriteFlags } from "./rewrite.ts";
import type { ServeFlags } from "./serve.ts";
import type { SignFlags } from "./sign.ts";
import type { SnippetFlags } from "./snippet.ts";

function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, such as 30.");
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
/** Refuses a faulty header before any other argument is read or quoted, since that argument may be its secret. */
function collectHeader(line: string, earlier?: string[]): string[] {
  parseHeader(line);
  return collect(line, earlier);
}
const collectList = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(",")];

const CONFIG = new Option("--config <file>", "the settings to use (default: cardlens.config.json, if there is one)");
const CERT = new Option("--cert <file>", "present this client certificate (PEM) to the address given");
const CERT_KEY = new Option("--cert-key <file>", "its private key, unless that is in the same file");

const WAIT = new Option("--wait <seconds>", "keep asking an address until its agent serves a card").argParser(seconds);
const PUBLISHED_AT = new Option(
  "--published-at <url>",
  "take this public base URL and the address of the agent under test for the same",
);

const CLIENT_CREDENTIALS = new Option(
  "--client-credentials",
  "get a token from the card's token URL, with CARDLENS_CLIENT_ID and CARDLENS_CLIENT_SECRET",
).helpGroup("Signing in:");

function withCredentialFlags(command: Command): Command {
  return command
    .optionsGroup("Signing in:")
    .option(
      "--header <'Name: value'>",
      "send this to the addresses given, and to no other origin (repeatable)",
      collectHeader,
    )
    .option("--query <name=value>", "send this API key in the query, wherever --header goes (repeatable)", collect)
    .option("--allow-origin <origin>", "let this origin have the credentials too (repeatable)", collect)
    .addOption(CERT)
    .addOption(CERT_KEY)
    .optionsGroup("Options:");
}

const program = new Command("cardlens")
  .description("Says whether clients can use an A2A Agent Card, why not, and repairs it.")
  .version(version)
  .showHelpAfterError("Run cardlens --help for the commands and their options.")
  .exitOverride();

program
  .command("serve", { isDefault: true })
  .description("serve the page and its relay (the default)")
  .addOption(new Option("--port <number>", "0 picks a free port").argParser(wholeNumberUpTo(65_535)).default(4280))
  .option("--host <address>", "listen here; any but a loopback address implies --public", "127.0.0.1")
  .option("--public", "serve anyone, and let the relay reach public addresses only")
  .option("--trust-proxy <count>", "how many proxies in front append to X-Forwarded-For", wholeNumberUpTo(10))
  .addOption(CERT)
  .addOption(CERT_KEY)
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [word] }: Command) => {
    if (word) program.error(`error: unknown command '${visible(word)}'. To check a card, run: cardlens check FILE`);
    await (await import("./serve.ts")).serve(flags);
  });

withCredentialFlags(program.command("check"))
  .addOption(CLIENT_CREDENTIALS)
  .description(
    "check cards; exits 0 when all pass, 1 on errors or when no client can use one, 2 when one could not be read, reached or tried",
  )
  .argument("<inputs...>", "files, folders, agent addresses, permalinks, or - for standard input")
  .addOption(
    new Option("--format <format>", "how to print the results")
      .choices(["text", "json", "sarif", "github", "markdown", "compact"])
      .default("text"),
  )
  .addOption(new Option("--spec <version>", "judge by this A2A version, whatever the layout").choices(SPEC_VERSIONS))
  .option("--framework <id>", "give the remedies for this framework, when the card does not reveal it")
  .option("--strict", "exit 1 on warnings too")
  .option("--quiet", "show only what fails the run, and the conclusion")
  .addOption(
    new Option(
      "--verbose",
      "also show every request, the checklist for publishing, and each client and framework in full",
    ).conflicts("quiet"),
  )
  .option("--each", "check every card inside each input, as a registry lists them")
  .addOption(CONFIG)
  .option("--baseline <file>", "fail only on findings that this file does not hold")
  .option("--update-baseline", "record today's findings in that file")
  .addOption(new Option("--watch", "check again whenever a file is saved").conflicts(["send", "updateBaseline"]))
  .option(
    "--require <client>",
    "report on these clients only, and exit 1 if any cannot use a card or loses its sign-in (such as js-1,adk-python)",
    collectList,
  )
  .option("--ignore <rule>", "leave this rule's findings out (repeatable, or with commas)", collectList)
  .option("--key <file>", "demand a signature that verifies with this JWK, JWK set or PEM")
  .addOption(WAIT)
  .addOption(PUBLISHED_AT.conflicts("each"))
  .option("--live", "call each interface, and any jku, to test the card's claims; changes nothing")
  .option("--send <text>", "send the agent one real message, and follow its task to the end")
  .addOption(
    new Option("--send-as <call>", "how to send it (default: once, streamed if the card allows)").choices([
      "stream",
      "plain",
      "both",
    ]),
  )
  .option("--timeout <seconds>", `how long to follow that task (default: ${MESSAGE_SECONDS})`, Number)
  .action(async (inputs: string[], flags: CheckFlags) => {
    if (flags.watch) await (await import("./watch.ts")).watchInputs(inputs, flags);
    process.exitCode = await (await import("./check.ts")).checkInputs(inputs, flags);
  });

function rewritingCommand(name: string, description: string): Command {
  return withCredentialFlags(program.command(name))
    .description(description)
    .argument(
      "<inputs...>",
      "a file, an agent's address, a permalink, or - for standard input; with --write, any files and folders",
    )
    .option("--write", "replace the files, and print only the notes")
    .option("--suggested", "also apply the fixes that guess or drop something, and list each")
    .addOption(CONFIG);
}

async function rewriteWith(inputs: string[], flags: RewriteFlags, step: RewriteStep): Promise<void> {
  process.exitCode = await (await import("./rewrite.ts")).rewrite(inputs, flags, step);
}

rewritingCommand("fix", "apply every safe fix; prints the card, and notes on standard error; exits 1 if errors remain")
  .addOption(CLIENT_CREDENTIALS)
  .option("--live", "call the agent, and correct the card to what it does")
  .action(async (inputs: string[], flags: RewriteFlags) => {
    if (flags.live) return rewriteWith(inputs, flags, (await import("./fix-live.ts")).liveStep(flags.suggested));
    const { fix } = await import("../core/repair/repair.ts");
    await rewriteWith(inputs, flags, ({ text }, options) => fix(text, { ...flags, ...options }));
  });

rewritingCommand("upgrade", "rewrite an older or hybrid card in the 1.0 layout; prints and exits as fix does")
  .addOption(new Option("--protocol <version>", "the A2A version that the server speaks").choices(SPEC_VERSIONS))
  .action(async (inputs: string[], flags: RewriteFlags & UpgradeOptions) => {
    await rewriteWith(inputs, flags, (await import("./upgrade.ts")).upgradeStep(flags));
  });

rewritingCommand(
  "convert",
  "rewrite a card for 0.3 clients, or for those of both versions; prints and exits as fix does",
)
  .addOption(
    new Option("--to <target>", "the A2A versions that the server speaks")
      .choices(CONVERT_TARGETS)
      .makeOptionMandatory(),
  )
  .action(async (inputs: string[], flags: RewriteFlags & ConvertOptions) => {
    const { convert } = await import("../core/repair/convert/convert.ts");
    await rewriteWith(inputs, flags, ({ text }, options) => convert(text, { ...flags, ...options }));
  });

withCredentialFlags(program.command("diff"))
  .description("say what a new card does to the callers of an old one; exits 1 on breaking changes")
  .argument("<old>", "a file, an agent's address, a permalink, or - for standard input")
  .argument("<new>", "the same, in any layout")
  .addOption(
    new Option("--format <format>", "how to print the changes")
      .choices(["text", "json", "markdown", "github"])
      .default("text"),
  )
  .option("--strict", "exit 1 on risky changes too")
  .option("--require <client>", "also compare for these frameworks' clients (such as adk-python)", collectList)
  .addOption(PUBLISHED_AT)
  .addOption(WAIT)
  .addOption(CONFIG)
  .action(async (old: string, next: string, flags: DiffFlags) => {
    process.exitCode = await (await import("./diff.ts")).diffInputs([old, next], flags);
  });

withCredentialFlags(program.command("snippet"))
  .description("print a short program that makes a first call to the agent")
  .argument("<input>", "a file, an agent's address, a permalink, or - for standard input")
  .addOption(
    new Option("--lang <language>", "the program's language").choices(["curl", "js", "python"]).default("curl"),
  )
  .addOption(
    new Option("--client <id>", `the SDK or framework that calls: ${CLIENTS_WITH_PROGRAM.join(", ")}`).conflicts(
      "lang",
    ),
  )
  .action(async (input: string, flags: SnippetFlags) => (await import("./snippet.ts")).printSnippet(input, flags));

program
  .command("sign")
  .description("sign a valid card in the spec's form and the SDKs'; prints the card, and notes on standard error")
  .argument("[input]", "a card, or - for standard input")
  .requiredOption("--key <file>", "the private key, as a JWK or PEM")
  .option("--kid <id>", "the key's id (default: the JWK's own, or else its thumbprint)")
  .option("--jku <url>", "where you serve the public key set")
  .option("--write", "replace the file, and print only the notes")
  .option("--jwks", "print the public key set to publish")
  .addOption(CONFIG)
  .action(async (input: string | undefined, flags: SignFlags) => {
    process.exitCode = await (await import("./sign.ts")).signInput(input, flags);
  });

program
  .command("explain")
  .description("print the reference entry of a rule or a field; with no name, list them")
  .argument("[name]", "such as media-type, protocolBinding, AgentSkill.tags or 'skills[0].tags'")
  .action(async (name: string | undefined) => (await import("./explain.ts")).explain(name));

/** Runs one command, and sets the process's exit code. Returns false after an error, when a socket may still be open. */
export async function run(args: string[]): Promise<boolean> {
  // An error may quote any argument, such as a header that was given without --header.
  const mask = once(() => Mask.ofReply(args.join("\n"), args.flatMap(secretsOfAddress)));
  let helpOrVersion = "";
  for (const command of [program, ...program.commands])
    command.configureOutput({
      writeOut: (text) => (helpOrVersion += text),
      outputError: (text, write) => write(mask().text(text)),
    });
  try {
    await program.parseAsync(args, { from: "user" }).catch(async (error: unknown) => {
      if (!(error instanceof CommanderError)) throw error;
      await print(helpOrVersion);
      process.exitCode = error.exitCode === 0 ? EXIT.valid : EXIT.trouble;
    });
    return true;
  } catch (error) {
    const isExpected = error instanceof InputError || error instanceof PermalinkError;
    console.error(mask().text(isExpected ? `cardlens: ${visible(error.message)}` : inspect(error)));
    process.exitCode = EXIT.trouble;
    return false;
  }
}
