import { asksForOtherSignIn } from "../../agent/live/judge.ts";
import { series } from "../../common/words.ts";
import { describeAlternatives } from "../../security/describe.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Rule } from "../rule.ts";
import { answeringWith } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

export const challengeMismatch: Rule<"live"> = {
  id: "challenge-mismatch",
  needs: "live",
  severity: "error",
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
    const { place, alternatives } = signInOf(card).ofCard;
    const unmet = rows.flatMap(({ cells }) => {
      const { call } = cells[0]!;
      return call && asksForOtherSignIn(card, call) ? call.challenges! : [];
    });
    if (unmet.length === 0) return;
    report({
      at: place,
      shortReason: "It asks for another sign-in than the card's.",
      message: `The card requires ${describeAlternatives(alternatives)}, but the agent asks for ${series([...new Set(unmet)], "or")} authentication, so clients that follow the card are turned away. Declare the scheme that the server takes.`,
    });
  },
};
