import { cardIn } from "../../core/card/card.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { keySetFailureOf } from "../../core/signatures/coverage.ts";
import { KeyError, parseKeys } from "../../core/signatures/keys.ts";
import { type KeySet, verificationOf } from "../../core/signatures/verify.ts";
import { serve } from "../workers/serve.ts";

export interface Keys {
  /** What the user pasted. */
  text: string;
  sets: KeySet[];
}

export interface Verified {
  verification?: Awaited<ReturnType<typeof verificationOf>>;
  /** Why the pasted key cannot be used. */
  keyFault?: string;
  /** Why the keys that were fetched verify nothing. */
  keySetFailure?: string;
}

async function verify(text: string, settings: Settings, keys: Keys, unversionedText?: string): Promise<Verified> {
  const card = cardIn(text, settings);
  if (!card) return {};
  if (!isSecureContext) return { keyFault: "A browser verifies signatures only on https or localhost." };
  try {
    const given = keys.text.trim() ? parseKeys(keys.text) : undefined;
    const verification = await verificationOf(card, { given, keySets: keys.sets }, unversionedText);
    return { verification, keySetFailure: keySetFailureOf(verification.verdicts) };
  } catch (error) {
    if (error instanceof KeyError) return { keyFault: `The key cannot be used. ${error.message}` };
    throw error;
  }
}

const api = { verify };
export type VerificationApi = typeof api;
serve(api);
