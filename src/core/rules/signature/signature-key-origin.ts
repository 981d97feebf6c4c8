import { isForeignKeyHost } from "../../signatures/key-host.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { signed } from "../samples.ts";
import { signaturesInState } from "./in-state.ts";

export const signatureKeyOrigin: Rule<"signatures"> = {
  id: "signature-key-origin",
  needs: "signatures",
  severity: "warning",
  section: "8.4.3",
  summary: "A signature's key set is on a foreign host, or gives no key for it.",
  why: "The card itself names the jku, so a forger can name their own. It says something about the provider only when it is on the host that served the card (for a file, an endpoint's host) or a domain above that.",
  bad: {
    when: "The key set of an agent at tides.example.com is at keys.example.net.",
    card: signed(),
    evidence: verified({ key: "https://keys.example.net/jwks.json" }),
  },
  good: {
    when: "The key set is at example.com.",
    card: signed(),
    evidence: verified({ key: "https://example.com/jwks.json" }),
  },
  check({ card, verification }, report) {
    for (const [at, { key }] of signaturesInState(card, verification, "verified")) {
      if (!isForeignKeyHost(card, key!)) continue;
      report({
        at,
        message: `${at.label} verifies with a key from ${new URL(key!).host}, which is not the agent's host, so it proves nothing about the provider. Get the key from a source that you trust.`,
      });
    }
    for (const [at, { key, reason }] of signaturesInState(card, verification, "unchecked")) {
      if (key && key !== "given")
        report({ at, message: `Clients cannot verify ${at.label} by its \`jku\`. ${reason}` });
    }
  },
};
