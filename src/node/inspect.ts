// From one input to its report. This gathers the text and the evidence, and leaves the judging to `analyze`.
import type { Found, NotFound } from "../core/agent/evidence.ts";
import { analyzeInput, reportNotFound, reportUnchecked } from "../core/analyze.ts";
import { cardIn } from "../core/card/card.ts";
import { namedClientsIn } from "../core/clients/named-clients.ts";
import type { CardText } from "../core/json/parse.ts";
import { placedIn } from "../core/report/positions.ts";
import type { Report, UncheckedReport } from "../core/report/report.ts";
import type { Evidence } from "../core/rules/evidence.ts";
import { readInput } from "../core/rules/run.ts";
import { secretsOfAddress, withoutTypedLogin } from "../core/secrets/address.ts";
import { isDistinctive } from "../core/secrets/credentials.ts";
import { type Mask, masked } from "../core/secrets/mask.ts";
import type { Settings } from "../core/settings/settings.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/share/permalink.ts";
import type { SpecVersion } from "../core/spec/versions.ts";
import { cardTextOf, type Entry } from "../core/text/entries.ts";
import { InputError, RefusedCredentialsError } from "../inspect/address.ts";
import { type Input, inputOf } from "./input.ts";
import { type InspectOptions, policyOfRun, type PreparedOptions, prepareOptions } from "./options.ts";
import { withLocalAddresses } from "./published-at.ts";
import { readText, STANDARD_INPUT } from "./read.ts";

/** One entry of the JSON report. `source` is the input as it was given, less any login or key. */
export type InspectResult = { source: string } & (Report | UncheckedReport);

/** A result, with the text and evidence that the output formats quote. */
export interface Inspection {
  result: InspectResult;
  /** The result's `source`, less the card's place in a listing. */
  input: string;
  /** What the findings' positions refer to. Its secrets are not masked. */
  text: string;
  /** Where that text starts, when it is part of a listing. */
  entry?: Entry;
  evidence: Evidence;
  /** Hides the secrets in quotes from `text`. */
  mask?: Mask;
  /** Whether `input` is the path of a file. */
  isFile: boolean;
}

/** Where a text came from, and the version that its permalink pins. */
interface TextOrigin {
  spec?: SpecVersion;
  found?: Found;
  /** `found` gave a listing, of which the text is one card. */
  isListed?: true;
}

interface Analysis {
  report: Report | UncheckedReport;
  text?: CardText;
  mask?: Mask;
  evidence: Evidence;
}

/**
 * Does what `cardlens check` does for one file, address or permalink.
 * An input that cannot be read or reached gives a result that says so. Options that cannot be used make it reject.
 */
export async function inspect(input: string, options: InspectOptions = {}): Promise<InspectResult> {
  if (typeof input !== "string")
    throw new TypeError("Pass a file's path, an address or a permalink as a string. For a parsed card, use `check`.");
  const { result } = await inspectInput(inputOf(input), await prepareOptions(options));
  // As in the JSON report, a key with no value is left out.
  return JSON.parse(JSON.stringify(result)) as InspectResult;
}

export const isFileInput = ({ kind, argument }: Input): boolean => kind === "file" && argument !== STANDARD_INPUT;

/** The input as it may be shown: with no login or key in it. */
export function shownInput({ kind, argument }: Input, { secrets }: PreparedOptions): string {
  const credentials = secrets.filter(isDistinctive);
  if (kind === "file") return masked(argument, credentials);
  const shown = masked(withoutTypedLogin(argument), credentials);
  return shown.replace(/\?.*/s, (query) => masked(query, secretsOfAddress(argument)));
}

/** `display` holds the settings that a run of the command adds to the project's. */
export async function inspectInput(
  input: Input,
  options: PreparedOptions,
  display: Settings = {},
): Promise<Inspection> {
  const { kind, argument, part } = input;
  const isFile = isFileInput(input);
  const policy = policyOfRun(options, isFile ? argument : undefined);
  const { rules, allowFields } = policy;
  const required = namedClientsIn(policy);
  const settings = {
    rules,
    allowFields,
    require: required,
    spec: options.spec,
    framework: options.framework,
    ignore: options.ignore,
    ...display,
  };

  const analysis = await readAndAnalyze(input, options, settings).catch((error: unknown): Analysis => ({
    report: reportUnchecked(
      error instanceof RefusedCredentialsError ? "protected" : kind === "address" ? "unreachable" : "unreadable",
      messageOfInputError(error, options),
    ),
    evidence: {},
  }));
  const { report, text, mask, evidence } = analysis;
  // The path of a real file stays whole, as annotations point to it.
  const shown = kind === "file" && report.status === "checked" ? argument : shownInput(input, options);
  const entry = part?.entry;
  const source = entry ? shown + masked(entry.fragment, part?.found?.echoes) : shown;
  return {
    result: { source, ...report, ...(required && { required }) },
    input: shown,
    text: typeof text === "string" ? text : "",
    entry,
    evidence,
    mask,
    isFile,
  };
}

async function readAndAnalyze(input: Input, options: PreparedOptions, settings: Settings): Promise<Analysis> {
  const { argument, part } = input;

  async function analyzeText(
    text: CardText,
    { spec = settings.spec, found, isListed }: TextOrigin = {},
  ): Promise<Analysis & { report: Report }> {
    const needsMore = options.live || options.send !== undefined || options.keys !== undefined;
    const card = needsMore ? cardIn(text, { spec, origin: found }) : undefined;
    const fetched = found && { address: argument, found, isListed };
    const gathered =
      card && (await (await import("./gather.ts")).gatherEvidence(card, options, fetched, settings.require));
    // The headers and path of a listing say nothing about how its cards are served.
    const delivery = isListed
      ? { origin: found && { url: found.url, zone: found.zone, echoes: found.echoes } }
      : { found };
    const evidence: Evidence = Object.assign(delivery, gathered);
    const pinned = spec === settings.spec ? settings : { ...settings, spec };
    const read = readInput(text, evidence, pinned);
    return { report: analyzeInput(read, pinned), text, mask: read.mask(), evidence };
  }

  if (part?.entry) {
    const { entry, fault, found } = part;
    const text = cardTextOf(entry);
    const analysis = await analyzeText(fault ?? text, { found, isListed: true });
    return { ...analysis, report: placedIn(entry, analysis.report), text: entry.written };
  }
  const source = part?.miss ?? (await readSource(input, options));
  if ("status" in source) return { report: reportNotFound(source), evidence: {} };
  const local = options.publishedAt ? withLocalAddresses(source.found, options.publishedAt) : undefined;
  return analyzeText(local?.text ?? source.text, { ...source, found: local ?? source.found });
}

/** The text of a file, a permalink or an address, or why the address gave none. */
export async function readSource(
  input: Input,
  options: PreparedOptions,
): Promise<({ text: CardText } & TextOrigin) | NotFound> {
  const { argument } = input;
  if (input.kind === "unreadable") throw new InputError(input.fault);
  if (input.kind === "file") return { text: await readText(argument) };
  if (input.kind === "permalink") {
    const { text, spec } = await decodePermalink(permalinkFragmentOf(argument)!);
    return { text, spec: options.spec ?? spec };
  }
  const discovery = await (await import("./gather.ts")).fetchCard(argument, options);
  return discovery.status === "found"
    ? { text: discovery.text ?? { state: "not-utf-8" }, found: discovery }
    : discovery;
}

/** The message of an error that is the input's fault, without the user's credentials. Any other error is thrown on. */
export function messageOfInputError(error: unknown, { secrets }: PreparedOptions): string {
  if (!(error instanceof InputError || error instanceof PermalinkError)) throw error;
  return masked(error.message, secrets.filter(isDistinctive));
}
