import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../../core/card/card.ts";
import { signInOf } from "../../core/card/describe-security.ts";
import { conclude, examine } from "../../core/check.ts";
import { set } from "../../core/repair/fixes.ts";
import { isObject } from "../../core/json/value.ts";
import type { Report, RuleInfo } from "../../core/rules/rule.ts";
import { plural, series } from "../../core/words.ts";
import { additionsIn, extendedCardIn } from "../../core/live/extended-card.ts";
import type { JudgedRow, LiveEvidence } from "../../core/live/judge.ts";
import { MAX_TARGETS, planOf } from "../../core/live/targets.ts";

export interface LiveRule extends RuleInfo {
  check(subject: { card: Card; live: LiveEvidence; rows: JudgedRow[] }, report: Report): void;
}

export const liveInterface: LiveRule = {
  id: "live-interface",
  severity: "error",
  section: "8.3.1",
  summary: "An interface does not answer in the binding and version that the card gives.",
  why: "Asked for a task that does not exist, an A2A server says so in its own terms. A failed connection, a plain 404 or 405, an unknown method or a refused version shows that clients cannot call it.",
  check({ rows }, report) {
    for (const {
      entry,
      cells: [reachable],
    } of rows) {
      if (reachable!.outcome !== "contradicted") continue;
      const at = reachable!.call!.signal === "no-connection" ? entry.url : entry.place;
      report({ at, message: `Clients cannot call ${entry.place.label}. ${reachable!.reason}` });
    }
  },
};

export const liveUnconfirmed: LiveRule = {
  id: "live-unconfirmed",
  severity: "warning",
  summary: "An interface was called, and gave no A2A answer.",
  why: "A time-out, a gateway error or a demand for sign-in that the card does not mention proves nothing about the card, but clients meet it too. It is a hint when the card asks for sign-in and none was sent, or when a browser could not make the call.",
  check({ card, rows }, report) {
    const asksForSignIn = signInOf(card, card.root) !== undefined;
    for (const { entry, cells } of rows) {
      const { outcome, reason, call } = cells[0]!;
      if (outcome !== "inconclusive" || !call || call.signal === "other-error") continue;
      const wantsSignIn = call.signal === "sign-in" && !call.wasSignedIn;
      const isExpected = (wantsSignIn && asksForSignIn) || call.failure === "blocked";
      const fault =
        wantsSignIn && !asksForSignIn
          ? `demands sign-in (${call.summary}), and the card requires none, so clients call without it. State what it needs in the card.`
          : `could not be confirmed. ${reason}`;
      report({ at: entry.place, severity: isExpected ? "hint" : "warning", message: `${entry.place.label} ${fault}` });
    }
  },
};

export const liveCapability: LiveRule = {
  id: "live-capability",
  severity: "error",
  section: "3.3.4",
  summary: "The agent does not behave as a capability flag says.",
  why: "A flag binds both ways: clients fail on a feature that is promised and refused, and never use one that works and is not declared.",
  check({ card, rows }, report) {
    for (const flag of CAPABILITY_FLAGS) {
      const judged = rows.map((row) => ({ row, cell: row.cells.find((cell) => cell.check === flag)! }));
      const against = judged.filter(({ cell }) => cell.outcome === "contradicted");
      if (against.length === 0) continue;
      const at = flagOf(card, flag);
      const isClaimed = at.value === true;
      const bindings = series([...new Set(against.map(({ row }) => row.target!.binding))]);
      const canFlip = isObject(at.parent!.value) && !judged.some(({ cell }) => cell.outcome === "confirmed");
      report({
        at,
        message: `The card says that it has ${isClaimed ? "" : "no "}${CAPABILITY_TITLES[flag]}, and the agent contradicts that over ${bindings}. ${against[0]!.cell.reason} Change ${at.label} or the agent.`,
        fix: canFlip
          ? { title: `Change to ${!isClaimed}`, changes: [set(at, !isClaimed)], needsReview: true }
          : undefined,
      });
    }
  },
};

export const extendedCardExposed: LiveRule = {
  id: "extended-card-exposed",
  severity: "warning",
  section: "13.3",
  summary: "The agent hands a fuller card to callers who have not signed in.",
  why: "The Python SDK does this unless the application adds its own check. Fuller means a skill, extension or endpoint that the public card lacks.",
  check({ card, live }, report) {
    const additions = live.observations.flatMap(({ anonymousCard }) =>
      anonymousCard ? additionsIn(anonymousCard, live.offer) : [],
    );
    if (additions.length === 0) return;
    report({
      at: flagOf(card, "extendedAgentCard"),
      message: `The extended card is handed out with no credentials, and shows ${series([...new Set(additions)])}. Require sign-in for that call.`,
    });
  },
};

export const extendedCardInvalid: LiveRule = {
  id: "extended-card-invalid",
  severity: "warning",
  section: "13.3",
  summary: "The extended card has errors of its own.",
  why: "A client that has signed in replaces the public card with it. Errors that the public card shares are not repeated.",
  check({ card, live }, report) {
    const text = extendedCardIn(live.observations);
    const errorsIn = (json: string): string[] =>
      conclude(examine(json, { origin: card.origin })).result.findings.flatMap(({ severity, message }) =>
        severity === "error" ? message : [],
      );
    const known = new Set(text && errorsIn(card.json));
    const errors = text ? errorsIn(text).filter((message) => !known.has(message)) : [];
    if (errors.length === 0) return;
    report({
      at: flagOf(card, "extendedAgentCard"),
      message: `The extended card has ${plural(errors.length, "error")} of its own. The first: ${errors[0]}`,
    });
  },
};

export const liveCheckCapped: LiveRule = {
  id: "live-check-capped",
  severity: "warning",
  summary: "The card lists more interfaces than the live check calls.",
  why: `It calls the first ${MAX_TARGETS} different ones, so that no card can turn it into a flood of requests.`,
  check({ card }, report) {
    const { skipped } = planOf(card);
    if (skipped === 0) return;
    report({
      message: `The live check is capped at ${MAX_TARGETS} different interfaces, so ${plural(skipped, "interface")} of this card went untested.`,
    });
  },
};

export const LIVE_RULES: LiveRule[] = [
  liveInterface,
  liveUnconfirmed,
  liveCapability,
  extendedCardExposed,
  extendedCardInvalid,
  liveCheckCapped,
];
