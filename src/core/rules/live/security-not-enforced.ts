import type { Observation } from "../../agent/evidence.ts";
import { series } from "../../common/words.ts";
import { describeAlternatives } from "../../security/describe.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

function servesAnyone({ calls, anonymousCall = calls.reachable }: Observation): boolean {
  return !anonymousCall.wasSignedIn && ["task-not-found", "result"].includes(anonymousCall.signal);
}

export const securityNotEnforced: Rule<"live"> = {
  id: "security-not-enforced",
  needs: "live",
  severity: "warning",
  section: "7.4",
  summary: "The card requires sign-in, and the agent serves callers who have none.",
  why: "A server must authenticate every request. The SDKs publish the card's requirements and leave it to the application to enforce them.",
  bad: {
    when: "A call with no credentials gets A2A's own answer.",
    card: requiring(BEARER),
    evidence: answering(),
  },
  good: {
    when: "That call gets a 401.",
    card: requiring(BEARER),
    evidence: answering({ reachable: "sign-in" }),
  },
  check({ card, interfaces }, report) {
    const { isOpen, place, alternatives } = signInOf(card).ofCard;
    if (isOpen) return;
    // A client certificate belongs to the connection, so it goes with every call over TLS.
    const takesCertificate = alternatives.some(({ needs }) =>
      needs.every(({ credential }) => credential.kind === "mutualTLS"),
    );
    const open = interfaces
      .flatMap(({ observation }) => observation ?? [])
      .filter(
        (observation) => servesAnyone(observation) && (!takesCertificate || observation.target.url.startsWith("http:")),
      );
    if (open.length === 0) return;
    const bindings = series([...new Set(open.map(({ target }) => target.binding))]);
    report({
      at: place,
      message: `The card requires ${describeAlternatives(alternatives)}, but over ${bindings} the agent looked up a task for a caller with no credentials. Make the server check every request, or remove the requirement.`,
    });
  },
};
