// From one input to its report. This gathers the text and the evidence, and leaves the judging to `analyze`.
import { analyze, reportMiss, reportUnchecked } from "../core/analyze.ts";
import { cardIn } from "../core/card/card.ts";
import type { Evidence, Found } from "../core/evidence.ts";
import type { CardText } from "../core/json/parse.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/permalink.ts";
import type { Report, UncheckedReport } from "../core/report.ts";
import { secretsOfAddress, withoutTypedLogin } from "../core/secrets/address.ts";
import { secretsOfCredentials } from "../core/secrets/credentials.ts";
import { Mask } from "../core/secrets/mask.ts";
import { InputError } from "../inspect/address.ts";
import { type Input, inputOf } from "./input.ts";
import { type InspectOptions, type PreparedOptions, prepareOptions } from "./options.ts";
import { readText, STANDARD_INPUT } from "./read.ts";

/** One entry of the JSON report. `source` is the input as it was given, less any login or key. */
export type InspectResult = { source: string } & (Report | UncheckedReport);

/** A result, with what a format needs to show it in its place. */
export interface Inspection {
  result: InspectResult;
  /** What the findings' positions refer to. Neither this nor the evidence is masked. */
  text: string;
  evidence: Evidence;
  /** Whether `source` is the path of a file. */
  isFile: boolean;
}

interface Analysis {
  report: Report | UncheckedReport;
  text?: CardText;
  evidence: Evidence;
}

/**
 * Does what `cardlens check` does for one file, address or permalink.
 * An input that cannot be read or reached gives a result that says so. Options that cannot be used make it reject.
 */
export async function inspect(input: string, options: InspectOptions = {}): Promise<InspectResult> {
  if (typeof input !== "string") throw new TypeError("Pass a file's path, an address or a permalink as a string.");
  const { result } = await inspectInput(inputOf(input), await prepareOptions(options));
  // As in the JSON report, a key with no value is left out.
  return JSON.parse(JSON.stringify(result)) as InspectResult;
}

export async function inspectInput(input: Input, options: PreparedOptions): Promise<Inspection> {
  const { kind, argument } = input;
  const isRemote = kind === "address" || kind === "permalink";
  const secrets = [
    ...secretsOfCredentials({ ...options, client: options.clientCredentials }),
    ...(isRemote ? secretsOfAddress(argument) : []),
  ];
  const masked = (text: string): string => Mask.of(argument, { secrets }).text(text);

  const { report, text, evidence } = await analyzeInput(input, options, secrets).catch((error: unknown): Analysis => {
    if (!(error instanceof InputError || error instanceof PermalinkError)) throw error;
    const status = kind === "address" ? "unreachable" : "unreadable";
    return { report: reportUnchecked(status, masked(error.message)), evidence: { secrets } };
  });
  // The path of a real file stays whole, as annotations point to it.
  const isPath = kind === "file" && report.status === "checked";
  const source = isPath ? argument : masked(isRemote ? withoutTypedLogin(argument) : argument);
  return {
    result: { source, ...report },
    text: typeof text === "string" ? text : "",
    evidence,
    isFile: kind === "file" && argument !== STANDARD_INPUT,
  };
}

async function analyzeInput(input: Input, options: PreparedOptions, secrets: string[]): Promise<Analysis> {
  const { argument } = input;

  async function analyzeText(text: CardText, spec = options.spec, found?: Found): Promise<Analysis> {
    const needsMore = options.live || options.send !== undefined || options.keys !== undefined;
    const card = needsMore ? cardIn(text, { spec, origin: found }) : undefined;
    const fetched = found && { address: argument, found };
    const gathered = card && (await (await import("./gather.ts")).gatherEvidence(card, options, fetched));
    const evidence = { found, ...gathered, secrets: [...secrets, ...(gathered?.secrets ?? [])] };
    return { report: analyze(text, evidence, { spec, ignore: options.ignore }), text, evidence };
  }

  if (input.kind === "unreadable") throw new InputError(input.fault);
  if (input.kind === "file") return analyzeText(await readText(argument));
  if (input.kind === "permalink") {
    const { text, spec } = await decodePermalink(permalinkFragmentOf(argument)!);
    return analyzeText(text, options.spec ?? spec);
  }
  const discovery = await (await import("./gather.ts")).fetchCard(argument, options);
  if (discovery.status !== "found") return { report: reportMiss(discovery, secrets), evidence: { secrets } };
  return analyzeText(discovery.text ?? { state: "not-utf-8" }, options.spec, discovery);
}
