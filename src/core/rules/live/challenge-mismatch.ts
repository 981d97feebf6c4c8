import type { CredentialForm } from "../../agent/evidence.ts";
import { demandsIn } from "../../agent/live/judge-run.ts";
import { gotInByOtherCredentials } from "../../agent/live/judge-sign-in.ts";
import { code, series } from "../../common/words.ts";
import { describeAlternatives } from "../../security/describe.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Rule } from "../rule.ts";
import { answeringWith } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

function describeForm(form: CredentialForm): string {
  if ("httpScheme" in form) return `${form.httpScheme} authentication`;
  return `the ${form.location === "query" ? "query parameter" : "header"} ${code(form.name)}`;
}

export const challengeMismatch: Rule<"calls"> = {
  id: "challenge-mismatch",
  needs: "calls",
  severity: "error",
  section: "7.3",
  summary: "The agent asks for another kind of sign-in than its card names.",
  why: "Clients choose their credentials by the card. `WWW-Authenticate` says what the server takes. It is a warning when you got in with a credential that the card does not name, as the sign-in of the card is then untried.",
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
    const { isOpen, place, alternatives } = signInOf(card).ofCard;
    const demands = demandsIn(run).filter(({ verdict }) => verdict.situation === "other-sign-in");
    if (demands.length === 0) {
      const bypass = demandsIn(run).find(({ call, demand }) => gotInByOtherCredentials(card, call, demand));
      if (bypass && !isOpen)
        report({
          at: place,
          severity: "warning",
          message: `The card requires ${describeAlternatives(alternatives)}, and you got in with ${series(bypass.call.credentials!.map(describeForm))}, which the card does not name. If the agent takes only that, clients that follow the card are refused.`,
          remedy: "Try again with the credential that the card names.",
        });
      return;
    }
    const unmet = demands.flatMap(({ demand }) => demand.challenges!);
    report({
      at: place,
      failure: demands[0]!.verdict,
      message: `The card requires ${describeAlternatives(alternatives)}, but the agent asks for ${series([...new Set(unmet)], "or")} authentication, so clients that follow the card are turned away. Declare the scheme that the server takes.`,
    });
  },
};
