import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Card } from "../../core/card/card.ts";
import { signaturesOf } from "../../core/card/signature-header.ts";
import type { KeySet, Verdict } from "../../core/signatures/verify.ts";

/** The keys outlast the card, so that one key can check several cards. */
export interface Keys {
  text: string;
  setText: (text: string) => void;
  sets: KeySet[];
  setSets: (sets: KeySet[]) => void;
}

export interface Verified {
  verdicts?: Verdict[];
  /** Why the pasted key cannot be used. */
  keyFault?: string;
}

export function useKeys(): Keys {
  const [text, setText] = useState("");
  const [sets, setSets] = useState<KeySet[]>([]);
  return { text, setText, sets, setSets };
}

async function verify(card: Card, keyText: string, keySets: KeySet[]): Promise<Verified> {
  if (!isSecureContext) return { keyFault: "A browser verifies signatures only on https or localhost." };
  const [{ verifySignatures }, { KeyError, parseKeys }] = await Promise.all([
    import("../../core/signatures/verify.ts"),
    import("../../core/signatures/keys.ts"),
  ]);
  try {
    return {
      verdicts: await verifySignatures(card, { given: keyText.trim() ? parseKeys(keyText) : undefined, keySets }),
    };
  } catch (error) {
    if (error instanceof KeyError) return { keyFault: `The key cannot be used. ${error.message}` };
    throw error;
  }
}

const NOTHING: Verified = {};

/** Verifies again after each edit. The code for it loads only once there are both a signature and a key. */
export function useVerification(card: Card | undefined, { text, sets }: Keys): Verified {
  const isWanted = card !== undefined && signaturesOf(card).length > 0 && (text.trim() !== "" || sets.length > 0);
  const { data } = useQuery({
    queryKey: ["verification", isWanted && [card.json, card.version, text, sets]],
    queryFn: isWanted ? () => verify(card, text, sets) : skipToken,
  });
  return data ?? NOTHING;
}
