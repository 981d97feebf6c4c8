// What the verdicts on a card's signatures mean for the card.
import type { Card } from "../card/card.ts";
import { fold } from "../card/names.ts";
import { signaturesOf } from "../card/signature-header.ts";
import { parseUrl } from "../hosts.ts";
import type { Place } from "../json/place.ts";
import type { SignatureResult } from "../result.ts";
import type { Report, RuleInfo } from "../rules/rule.ts";
import { series } from "../words.ts";

export interface Verification {
  verdicts: SignatureResult[];
  /** The user named a key, and wants the card refused unless it verifies. */
  demandsProof?: boolean;
}

export interface SignatureRule extends RuleInfo {
  check(card: Card, verification: Verification, report: Report): void;
}

function inState(card: Card, { verdicts }: Verification, wanted: SignatureResult["state"]): [Place, SignatureResult][] {
  return signaturesOf(card).flatMap((at, index): [Place, SignatureResult][] =>
    verdicts[index]?.state === wanted ? [[at, verdicts[index]]] : [],
  );
}

const signatureFailed: SignatureRule = {
  id: "signature-failed",
  severity: "error",
  section: "8.4.3",
  summary: "With its key, a signature matches the card in no known form.",
  why: "The card was changed after it was signed. 0.3 does not say which bytes are signed, so the signer may have chosen others; there this is a warning.",
  check(card, verification, report) {
    for (const [at, { reason }] of inState(card, verification, "failed")) {
      const caveat =
        card.version === "1.0" ? "" : " 0.3 defines no form, so the signer may also have used one of its own.";
      report({
        at,
        severity: card.version === "1.0" ? "error" : "warning",
        message: `${at.label} does not verify. ${reason}${caveat}`,
      });
    }
  },
};

const signatureRequired: SignatureRule = {
  id: "signature-required",
  severity: "error",
  summary: "The command was given --key, and no signature verifies with it.",
  why: "Otherwise removing the signature would be enough to get a forged card through.",
  check(card, { verdicts, demandsProof }, report) {
    const isAnswered = verdicts.some(
      ({ state }) => state === "verified" || (state === "failed" && card.version === "1.0"),
    );
    if (!demandsProof || isAnswered) return;
    const cause = verdicts.length === 0 ? "the card is not signed." : `no signature verifies. ${verdicts[0]!.reason}`;
    report({ at: card.root.field("signatures"), message: `A key was given as proof, but ${cause}` });
  },
};

const ENDPOINTS_OR_SIGN_IN =
  /^\/(url$|supportedinterfaces|additionalinterfaces|preferredtransport|authentication|(skills\/\d+\/)?security)/;

const signatureCoverage: SignatureRule = {
  id: "signature-coverage",
  severity: "warning",
  section: "8.4.1",
  summary: "A signature verifies, but leaves out endpoints or sign-in.",
  why: "The SDKs drop unknown fields and every empty value before they sign, and with them a client certificate scheme, a requirement with no scopes and a hybrid's url. Anyone can then add or remove those. Each part that is left out gets a hint.",
  check(card, verification, report) {
    const verified = inState(card, verification, "verified");
    for (const [at, { uncovered = [] }] of verified) {
      const grave = uncovered.filter((pointer) => ENDPOINTS_OR_SIGN_IN.test(fold(pointer)));
      if (grave.length === 0) continue;
      const labels = series(grave.map((pointer) => card.root.atPointer(pointer).label));
      report({
        at,
        message: `${at.label} verifies, but does not cover ${labels}, so someone else could have set where to call or how to sign in. Sign the spec's form, which keeps them.`,
      });
    }
    const [first = new Set<string>(), ...others] = verified.map(([, { uncovered }]) => new Set(uncovered));
    for (const pointer of first) {
      const at = card.root.atPointer(pointer);
      if (others.every((set) => set.has(pointer)))
        report({ at, onKey: true, severity: "hint", message: `No signature covers ${at.label}.` });
    }
  },
};

const signatureForm: SignatureRule = {
  id: "signature-form",
  severity: "warning",
  section: "8.4.1",
  summary: "A 1.0 card verifies only in a form of the Python SDK.",
  why: "Python SDK 1.1 escapes non-ASCII text and writes 5 as 5.0, against RFC 8785. The JS SDK and any verifier that follows the spec refuse such a signature.",
  check(card, verification, report) {
    for (const [at, { form }] of inState(card, verification, "verified")) {
      if (card.version !== "1.0" || !form!.startsWith("python")) continue;
      report({
        at,
        message: `${at.label} verifies only in the ${form} form, which is not RFC 8785, so other clients refuse it. Sign the spec's form.`,
      });
    }
  },
};

/** Whether a key set is on neither the host that served the card (for a file, an endpoint's) nor a domain above it. */
export function isForeignKeyHost(card: Card, keyAddress: string): boolean {
  const keyHost = parseUrl(keyAddress)?.hostname;
  const own = card.origin ? [new URL(card.origin.url)] : card.allInterfaces.flatMap(({ address }) => address ?? []);
  return keyHost !== undefined && !own.some(({ hostname }) => `.${hostname}`.endsWith(`.${keyHost}`));
}

const signatureKeyOrigin: SignatureRule = {
  id: "signature-key-origin",
  severity: "warning",
  section: "8.4.3",
  summary: "A signature's key set is on a foreign host, or gives no key for it.",
  why: "The card itself names the jku, so a forger can name their own. It says something about the provider only when it is on the host that served the card (for a file, an endpoint's host) or a domain above that.",
  check(card, verification, report) {
    for (const [at, { key }] of inState(card, verification, "verified")) {
      if (!isForeignKeyHost(card, key!)) continue;
      report({
        at,
        message: `${at.label} verifies with a key from ${new URL(key!).host}, which is not the agent's host, so it proves nothing about the provider. Get the key from a source that you trust.`,
      });
    }
    for (const [at, { key, reason }] of inState(card, verification, "unchecked")) {
      if (key && key !== "given")
        report({ at, message: `Clients cannot verify ${at.label} by its \`jku\`. ${reason}` });
    }
  },
};

export const SIGNATURE_RULES: SignatureRule[] = [
  signatureFailed,
  signatureRequired,
  signatureCoverage,
  signatureForm,
  signatureKeyOrigin,
];
