import { describeRequirements } from "../../card/describe-security.ts";
import { bindingRequirementsOf, meetsChallenge } from "../../live/security.ts";
import { series } from "../../words.ts";
import type { Rule } from "../rule.ts";
import { answeringWith } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

/** An API key has no registered scheme, so servers make up a name for it, which proves nothing. */
const REGISTERED = /^(basic|bearer|digest|dpop|negotiate|ntlm)$/i;

export const challengeMismatch: Rule<"live"> = {
  id: "challenge-mismatch",
  needs: "live",
  severity: "warning",
  section: "7.3",
  summary: "The agent asks for another kind of sign-in than its card names.",
  why: "Clients choose their credentials by the card. `WWW-Authenticate` says what the server takes.",
  bad: {
    when: "The endpoint answers 401 with a challenge for Basic.",
    card: requiring(BEARER),
    evidence: answeringWith("sign-in", { challenges: ["Basic"] }),
  },
  good: {
    when: "The challenge is for Bearer.",
    card: requiring(BEARER),
    evidence: answeringWith("sign-in", { challenges: ["Bearer"] }),
  },
  check({ card, rows }, report) {
    const list = bindingRequirementsOf(card);
    if (!list) return;
    const schemes = list.entries.flatMap(({ required }) =>
      required.flatMap(({ name }) => card.schemesByName.get(name) ?? []),
    );
    if (schemes.length === 0) return;
    const isForeign = (challenge: string): boolean =>
      REGISTERED.test(challenge) && !schemes.some((scheme) => meetsChallenge(scheme, challenge));
    const unmet = rows.flatMap(({ cells }) => {
      const challenges = cells[0]!.call?.challenges ?? [];
      return challenges.every(isForeign) ? challenges : [];
    });
    if (unmet.length === 0) return;
    report({
      at: list.place,
      message: `The card requires ${describeRequirements(card, list.entries)}, but the agent asks for ${series([...new Set(unmet)], "or")} authentication, so clients that follow the card are turned away. Declare the scheme that the server takes.`,
    });
  },
};
