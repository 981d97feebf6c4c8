// A signature's result in words, for the page, the command and the rules.
import { series } from "../common/words.ts";
import type { SignatureForm, SignatureResult, VerifierResult } from "./result.ts";

export const FORM_NAMES: Record<SignatureForm, string> = {
  spec: "the spec's form (§8.4.1)",
  "as-written": "the form of the Go SDK, which is the card as it is written",
  sdk: "the form of the JS SDK, which drops every empty value",
  "python-1": "the form of Python SDK 1.x, which rewrites 0.3 fields and drops every empty value",
  "python-1.1": "the form of Python SDK 1.1, which escapes text and writes numbers differently",
  "python-0.3": "the form of Python SDK 0.3",
};

/** Names the SDKs that accept at least one of the signatures. */
export function describeAcceptance(signatures: SignatureResult[]): string {
  const names = bestResultsOf(signatures).flatMap(({ name, accepts }) => (accepts ? name : []));
  return names.length > 0 ? `Accepted by ${series(names)}.` : "No official SDK accepts it.";
}

/** Each SDK's reason for refusing the card, or its condition for accepting it. */
export const caveatsOf = (signatures: SignatureResult[]): string[] =>
  bestResultsOf(signatures).flatMap(({ name, accepts, note }) =>
    note ? `${name} ${accepts ? "accepts" : "refuses"} the card. ${note}` : [],
  );

/** One result for each SDK. An SDK accepts the card if it accepts any signature. */
export function bestResultsOf(signatures: SignatureResult[]): VerifierResult[] {
  const byName = new Map<string, VerifierResult>();
  for (const verifier of signatures.flatMap(({ verifiers = [] }) => verifiers)) {
    if (!byName.get(verifier.name)?.accepts) byName.set(verifier.name, verifier);
  }
  return [...byName.values()];
}
