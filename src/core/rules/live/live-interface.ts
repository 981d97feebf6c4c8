import { asksForOtherSignIn } from "../../agent/live/judge.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { withSearchResult } from "./working-interface.ts";

export const liveInterface: Rule<"live"> = {
  id: "live-interface",
  needs: "live",
  severity: "error",
  section: "8.3.1",
  summary: "An interface does not answer in the binding and version that the card gives.",
  why: "Asked for a task that does not exist, an A2A server says so in its own terms. A failed connection, a plain 404, an unknown method, an error for every call, refused credentials or a sign-in that the card does not declare shows that clients cannot call it.",
  bad: {
    when: "Asked for a task that does not exist, the endpoint answers with a plain 404.",
    evidence: answering({ reachable: "not-a2a" }),
  },
  good: { when: "It answers with A2A's error for a task that is not found.", evidence: answering() },
  check(subject, report) {
    for (const row of subject.rows) {
      const { entry, cells } = row;
      const { outcome, reason, remedy, call } = cells[0]!;
      if (outcome !== "contradicted" || asksForOtherSignIn(subject.card, call!)) continue;
      const at = call!.signal === "no-connection" ? entry.url : entry.place;
      const message = `Clients cannot call ${entry.place.label}. ${reason}`;
      report(withSearchResult(subject, row, { at, message, remedy, shortReason: reason }));
    }
  },
};
