import type { Card } from "../../../card/card.ts";
import type { Severity } from "../../../common/severity.ts";
import { quote } from "../../../common/words.ts";
import type { JsonObject } from "../../../json/value.ts";
import { defectOf } from "../../../signatures/defects.ts";
import { protectedHeaderOf, signaturesOf } from "../../../signatures/header.ts";
import { isSafeKeyAddress } from "../../../signatures/key-host.ts";
import type { Rule } from "../../rule.ts";
import { signed } from "../../samples.ts";

export const signatureHeader: Rule<"card"> = {
  id: "signature-header",
  needs: "card",
  severity: "error",
  section: "8.4.2",
  summary: "A signature has a fault that shows without a key.",
  why: "A client needs alg and kid to choose a key, and none proves nothing. Verifiers also refuse a misspelt alg, an unknown crit, b64: false, a name in both headers, DER encoding and a short RSA key. A missing typ, a shared-secret algorithm and a jku without TLS are warnings, as is a missing kid in 0.3.",
  bad: { card: signed({ alg: "none" }) },
  good: { card: signed({ alg: "ES256", kid: "2026-01", typ: "JOSE" }) },
  check({ card }, report) {
    for (const entry of signaturesOf(card)) {
      const encoded = entry.field("protected");
      const header = protectedHeaderOf(entry);
      const fault = encoded.hasText() ? headerFault(card, header) : undefined;
      const defect = fault?.[0] !== "error" && defectOf(entry, header ?? {});
      if (defect) report(defect);
      else if (fault) report({ at: encoded, severity: fault[0], message: `${encoded.label} ${fault[1]}` });
    }
  },
};

function headerFault({ traits }: Card, header: JsonObject | undefined): [Severity, string] | undefined {
  if (!header)
    return ["error", "is not a JSON object in base64url, so no client can verify the signature. Sign the card again."];
  const { alg, kid, typ, jku } = header;
  if (typeof alg !== "string" || alg === "")
    return ["error", "names no `alg`, so clients cannot verify the signature. Sign again with one, such as ES256."];
  if (/^none$/i.test(alg))
    return ["error", 'has the `alg` "none", which proves nothing. Sign with a key, or remove the signature.'];
  if (typeof kid !== "string" || kid === "") {
    return [
      traits.definesSignatures ? "error" : "warning",
      "has no `kid`, so clients cannot choose a key. Sign again with the key's id in the header.",
    ];
  }
  if (alg.startsWith("HS"))
    return [
      "warning",
      `uses ${quote(alg)}, a shared secret: whoever can verify it can forge it. Sign with a key pair.`,
    ];
  if (!typ && traits.definesSignatures)
    return ["warning", 'has no `typ`, and the JS SDK refuses such a signature. Sign again with "typ": "JOSE".'];
  return jku == null || isSafeKeyAddress(jku)
    ? undefined
    : [
        "warning",
        "has a `jku` that is not an https address, so the key could be swapped on the way. Serve the keys over https.",
      ];
}
