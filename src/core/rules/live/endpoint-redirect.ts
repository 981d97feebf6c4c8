import { quote } from "../../common/words.ts";
import { replaceWith } from "../../fixes/fix.ts";
import type { Rule } from "../rule.ts";
import { answering, answeringWith, HOME } from "../sample-evidence.ts";
import { withSearchResult } from "./working-interface.ts";

export const endpointRedirect: Rule<"live"> = {
  id: "endpoint-redirect",
  needs: "live",
  severity: "warning",
  section: "8.3.1",
  summary: "An interface answers only after a redirect.",
  why: "The Python clients do not follow redirects, and the others drop their credentials when the origin changes.",
  fixes: "suggested",
  bad: {
    when: "The endpoint redirects to the same path with a final slash.",
    evidence: answeringWith("task-not-found", { redirectedTo: `${HOME}/a2a/` }),
  },
  good: { when: "The endpoint answers at its own address.", evidence: answering() },
  check(subject, report) {
    for (const row of subject.interfaces) {
      const { entry, checks } = row;
      const { outcome, call } = checks.reachable;
      const address = call?.redirectedTo;
      const isConfirmed = outcome === "confirmed";
      // The finding on any other reply names the redirect itself.
      if (!address || !(isConfirmed || call.signal === "sign-in")) continue;
      report(
        withSearchResult(subject, row, {
          at: entry.url,
          message: `${entry.url.label} redirects to ${quote(address)}, and not every client follows a redirect. Give the address that answers.`,
          fix: isConfirmed && !call.redirectHoldsSecret ? () => replaceWith(entry.url, address, true) : undefined,
        }),
      );
    }
  },
};
