import type { Card } from "../../card/card.ts";
import { describeRequirements } from "../../card/describe-security.ts";
import type { Requirement } from "../../card/requirements.ts";
import type { Observation } from "../../evidence.ts";
import { judgeInterface } from "../../live/judge.ts";
import { bindingRequirementsOf } from "../../live/security.ts";
import { series } from "../../words.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

const needsOnlyCertificate = (card: Card, { required }: Requirement): boolean =>
  required.every(({ name }) => card.schemesByName.get(name)?.form?.kind === "mutualTLS");

function servesAnyone({ target, calls, anonymousCall = calls.reachable }: Observation): boolean {
  return !anonymousCall.wasSignedIn && judgeInterface(target, anonymousCall)[0] === "confirmed";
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
  check({ card, rows }, report) {
    const list = bindingRequirementsOf(card);
    if (!list) return;
    // A client certificate belongs to the connection, so it goes with every call over TLS.
    const takesCertificate = list.entries.some((requirement) => needsOnlyCertificate(card, requirement));
    const open = rows
      .flatMap(({ observation }) => observation ?? [])
      .filter(
        (observation) => servesAnyone(observation) && (!takesCertificate || observation.target.url.startsWith("http:")),
      );
    if (open.length === 0) return;
    const bindings = series([...new Set(open.map(({ target }) => target.binding))]);
    report({
      at: list.place,
      message: `The card requires ${describeRequirements(card, list.entries)}, but over ${bindings} the agent looked up a task for a caller with no credentials. Make the server check every request, or remove the requirement.`,
    });
  },
};
