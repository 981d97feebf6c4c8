// What a report says of each signature.

export interface SignatureResult {
  state: "verified" | "failed" | "unchecked";
  /** When verified: the form that matched, and pointers to what it leaves out. */
  form?: SignatureForm;
  uncovered?: string[];
  /** When it matches a form: what each official SDK that has a verifier makes of it. */
  verifiers?: VerifierResult[];
  /** Where the key came from: "given", or the address of the key set. */
  key?: string;
  /** Why it is not verified. */
  reason?: string;
}

export type SignatureForm = "spec" | "as-written" | "sdk" | "python-1" | "python-1.1" | "python-0.3";

export interface VerifierResult {
  client: string;
  name: string;
  accepts: boolean;
  /** Why it refuses, or a condition of its accepting. */
  note?: string;
}

export interface Verification {
  verdicts: SignatureResult[];
  /** The user named a key, and wants the card refused unless it verifies. */
  requiresProof?: boolean;
  /** Why the signatures do not prove the card that is served without `A2A-Version`. */
  unversionedProofError?: string;
}
