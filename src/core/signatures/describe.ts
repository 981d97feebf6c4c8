// A signature's result in words, for the page, the command and the rules.
import { fold } from "../card/names.ts";
import type { SignatureForm, SignatureResult, VerifierResult } from "../report.ts";
import { series } from "../words.ts";

export const FORM_NAMES: Record<SignatureForm, string> = {
  spec: "the spec's form (§8.4.1)",
  sdk: "the SDKs' form, which drops every empty value",
  "python-1.1": "the form of Python SDK 1.1, which escapes text and writes numbers differently",
  "python-0.3": "the form of Python SDK 0.3",
};

const ENDPOINTS_OR_SECURITY =
  /^\/(url$|supportedinterfaces|additionalinterfaces|preferredtransport|authentication|(skills\/\d+\/)?security)/;

/** Whether the place at a pointer says where to call or how to sign in. */
export const steersCallers = (pointer: string): boolean => ENDPOINTS_OR_SECURITY.test(fold(pointer));

/** It verifies, and yet someone else could have set where to call or how to sign in. */
export const isPartial = ({ uncovered = [] }: SignatureResult): boolean => uncovered.some(steersCallers);

export function describeAcceptance({ verifiers = [] }: Pick<SignatureResult, "verifiers">): string {
  const names = verifiers.filter(({ accepts }) => accepts).map(({ name }) => name);
  return names.length > 0 ? `Accepted by ${series(names)}.` : "No official SDK accepts it.";
}

/** For each SDK that takes some of the signatures, its condition; for each that takes none, why. */
export function caveatsOf(signatures: Pick<SignatureResult, "verifiers">[]): string[] {
  const byName = new Map<string, VerifierResult>();
  for (const verifier of signatures.flatMap(({ verifiers = [] }) => verifiers)) {
    if (!byName.get(verifier.name)?.accepts) byName.set(verifier.name, verifier);
  }
  return [...byName.values()].flatMap(({ name, accepts, note }) =>
    note ? `${name} ${accepts ? "accepts" : "refuses"} the card. ${note}` : [],
  );
}

export const SIGN_BOTH_FORMS = "Sign both the spec's form and the SDKs' form, as `cardlens sign` does.";
