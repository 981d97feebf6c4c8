import { quote } from "../../../common/words.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import { httpCredential } from "../../../security/credentials.ts";
import type { Rule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

/** IANA's HTTP Authentication Scheme Registry. */
const REGISTERED =
  /^(Basic|Bearer|Concealed|Digest|DPoP|GNAP|HOBA|Mutual|Negotiate|OAuth|PrivateToken|SCRAM-SHA-(1|256)|vapid)$/i;

export const httpAuthScheme: Rule<"card"> = {
  id: "http-auth-scheme",
  needs: "card",
  severity: "warning",
  section: "4.5.3",
  summary: "An HTTP scheme is not one that IANA has registered.",
  why: "The value is the first word of the Authorization header. Clients build that header only for schemes that they know.",
  fixes: "suggested",
  bad: { card: requiring({ httpAuthSecurityScheme: { scheme: "JWT" } }) },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    for (const { form } of card.schemes) {
      const scheme = form?.kind === "http" ? form.body.field("scheme") : undefined;
      if (!scheme?.hasText() || REGISTERED.test(scheme.value)) continue;
      const meansBearer = httpCredential(scheme.value).httpScheme === "bearer";
      const advice = meansBearer
        ? 'For a token write "Bearer", and name its kind in `bearerFormat`.'
        : 'Write one such as "Bearer" or "Basic", or describe it as an API key.';
      report({
        at: scheme,
        message: `${scheme.label} is ${quote(scheme.value)}, which is not a registered HTTP scheme, so clients cannot build the header. ${advice}`,
        fix: () => (meansBearer ? replaceWith(scheme, "Bearer", true) : undefined),
      });
    }
  },
};
