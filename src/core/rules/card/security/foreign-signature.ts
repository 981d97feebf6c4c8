import { discarding } from "../../../fixes/fix.ts";
import type { Place } from "../../../json/place.ts";
import { type Rule, structureAt } from "../../rule.ts";
import { signed } from "../../samples.ts";

const JWS_MEMBERS = new Set(["protected", "signature", "header"]);
const COMPACT_JWS = /^eyJ[\w-]+\.[\w-]*\.[\w-]+$/;

export const foreignSignature: Rule<"card"> = {
  id: "foreign-signature",
  needs: "card",
  severity: "error",
  section: "8.4.2",
  summary: "An entry of `signatures` is not a JWS object.",
  why: "A2A verifiers know only JSON Web Signatures, written as an object with `protected` and `signature`. A proof of another kind, such as a W3C Data Integrity proof, cannot be mended by renaming its fields.",
  fixes: "suggested",
  bad: { card: { signatures: [{ type: "Ed25519Signature2020", proofValue: "c2lnbmF0dXJl" }] } },
  good: { card: signed() },
  check({ card }, report) {
    for (const at of card.root.field("signatures").items()) {
      if (!at.hasText() && !isOtherProof(at)) continue;
      const message = COMPACT_JWS.test(at.text ?? "")
        ? `${at.label} is a JWS in one string, and A2A verifiers want an object with its first part in \`protected\` and its last in \`signature\`.`
        : `${at.label} is not a JWS, the only kind of signature that A2A verifiers know, so it proves nothing to them.`;
      report({
        at,
        explains: structureAt(at),
        message: `${message} Remove this entry.`,
        remedy: { kind: "sign-card" },
        fix: () => discarding(at),
      });
    }
  },
};

const isOtherProof = (entry: Place): boolean =>
  !entry.field("protected").exists && entry.members().some(({ name }) => !JWS_MEMBERS.has(name));
