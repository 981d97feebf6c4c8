// The whole result for one text, as the library returns it and the command prints it.
import { signaturesOf } from "./card/signature-header.ts";
import { type Analysis, type CheckOptions, conclude, examine } from "./check.ts";
import { type ClientPrediction, predictClients } from "./clients/predict.ts";
import type { Judgement, SignatureResult } from "./result.ts";

export interface CheckResult extends Judgement {
  /** One for each entry of the card's `signatures`; absent when it has none. */
  signatures?: SignatureResult[];
  /** What the official clients are predicted to do with the card. */
  clients: ClientPrediction[];
}

/** Judges an Agent Card. No text makes it throw, and it never touches the network. */
export function check(text: string, options: CheckOptions = {}): CheckResult {
  return reportOf(conclude(examine(text, options), options));
}

export function reportOf({ card, result }: Analysis, verdicts?: SignatureResult[]): CheckResult {
  const signatures =
    verdicts ??
    (card ? signaturesOf(card) : []).map((): SignatureResult => ({ state: "unchecked", reason: "No key was given." }));
  return { ...result, ...(signatures.length > 0 && { signatures }), clients: predictClients(card, result.findings) };
}
