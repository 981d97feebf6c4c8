import { cardIn } from "../../core/card/card.ts";
import { signaturesOf } from "../../core/card/signature-header.ts";
import type { Settings } from "../../core/settings.ts";
import { KeyError, parseKeys } from "../../core/signatures/keys.ts";
import { type KeySet, type Verdict, verifySignatures } from "../../core/signatures/verify.ts";
import { serve } from "../workers/serve.ts";

export interface Keys {
  /** What the user pasted. */
  text: string;
  sets: KeySet[];
}

export interface Verified {
  verdicts?: Verdict[];
  /** Why the pasted key cannot be used. */
  keyFault?: string;
}

async function verify(text: string, settings: Settings, keys: Keys): Promise<Verified> {
  const card = cardIn(text, settings);
  if (!card || signaturesOf(card).length === 0) return {};
  if (!isSecureContext) return { keyFault: "A browser verifies signatures only on https or localhost." };
  try {
    const given = keys.text.trim() ? parseKeys(keys.text) : undefined;
    return { verdicts: await verifySignatures(card, { given, keySets: keys.sets }) };
  } catch (error) {
    if (error instanceof KeyError) return { keyFault: `The key cannot be used. ${error.message}` };
    throw error;
  }
}

const api = { verify };
export type VerificationApi = typeof api;
serve(api);
