import { demandsIn } from "../../agent/live/judge-run.ts";
import { series } from "../../common/words.ts";
import { describeAlternatives } from "../../security/describe.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Rule } from "../rule.ts";
import { answeringWith } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

export const challengeMismatch: Rule<"calls"> = {
  id: "challenge-mismatch",
  needs: "calls",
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
  check({ card, run }, report) {
    const { place, alternatives } = signInOf(card).ofCard;
    const demands = demandsIn(run).filter(({ verdict }) => verdict.situation === "other-sign-in");
    if (demands.length === 0) return;
    const unmet = demands.flatMap(({ demand }) => demand.challenges!);
    report({
      at: place,
      failure: demands[0]!.verdict,
      message: `The card requires ${describeAlternatives(alternatives)}, but the agent asks for ${series([...new Set(unmet)], "or")} authentication, so clients that follow the card are turned away. Declare the scheme that the server takes.`,
    });
  },
};
