import { blamesSecurityFields } from "../../agent/live/judge-sign-in.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { withSearchResult } from "./working-interface.ts";

export const liveInterface: Rule<"live"> = {
  id: "live-interface",
  needs: "live",
  severity: "error",
  section: "8.3.1",
  summary: "An interface does not answer in the binding and version that the card gives.",
  why: "Asked for a task that does not exist, an A2A server says so in its own terms. A plain 404, or an answer at another address or in another version, is the card's fault. An error for every call is the agent's. A failed connection, a gateway's error or a dropped `A2A-Version` is the network's. The finding's `cause` says which.",
  bad: {
    when: "Asked for a task that does not exist, the endpoint answers with a plain 404.",
    evidence: answering({ reachable: "not-a2a" }),
  },
  good: { when: "It answers with A2A's error for a task that is not found.", evidence: answering() },
  check(subject, report) {
    for (const row of subject.interfaces) {
      const { entry, checks } = row;
      const { reachable: failure } = checks;
      if (failure.outcome !== "contradicted" || blamesSecurityFields(failure)) continue;
      const at = failure.call!.signal === "no-connection" ? entry.url : entry.place;
      const message = `Clients cannot call ${entry.place.label}. ${failure.reason}`;
      report(withSearchResult(subject, row, { at, message, remedy: failure.remedy, failure }));
    }
  },
};
