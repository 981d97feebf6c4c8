// The one path to a verdict, for the page, the command and the library.
import { signaturesOf } from "./card/signature-header.ts";
import { CLIENTS } from "./clients/index.ts";
import { linkToFindings, predictClients } from "./clients/predict.ts";
import { readableBy } from "./clients/readable-by.ts";
import { fingerprintOfUnmet, unmetRequirements } from "./clients/require.ts";
import { onOtherCard, withoutCard } from "./clients/unversioned.ts";
import type { Evidence, NotFound, Refetch } from "./evidence.ts";
import { FindingList } from "./findings.ts";
import { isRefusal } from "./http.ts";
import type { CardText } from "./json/parse.ts";
import { PlaceSet } from "./json/place-set.ts";
import { extendedCardIn } from "./live/extended-card.ts";
import { liveResultsOf, sentResultOf } from "./live/results.ts";
import { SixQuestions } from "./questions.ts";
import type { Judgement, Report, SignatureResult, UncheckedReport } from "./report.ts";
import { type Input, readInput, runRules } from "./rules/run.ts";
import { Mask } from "./secrets/mask.ts";
import type { Settings } from "./settings.ts";

const LONGEST_NAME = 100;

/** Judges a text with all that is known about it. No text makes it throw, and it never touches the network. */
export function analyze(text: CardText, evidence: Evidence = {}, settings: Settings = {}): Report {
  return analyzeInput(readInput(text, evidence, settings), settings);
}

/** The same, for a text that has been read already. */
export function analyzeInput(input: Input, settings: Settings): Report {
  const { card, rows, evidence } = input;
  const { found, live, sent } = evidence;

  // Predictions and questions hear every problem. Only the list knows what is ignored or past the limit.
  const mask = Mask.of(input.text, evidence);
  const list = new FindingList(settings, mask);
  const unreachable = new PlaceSet();
  const questions = (found ?? live ?? settings.questions) ? new SixQuestions(card) : undefined;
  runRules(input, (problem) => {
    list.add(problem);
    questions?.hear(problem);
    if (problem.blocksCalls) unreachable.add(problem.at!);
  });
  const findings = list.findingsIn(input);

  const report: Report = {
    status: "checked",
    layout: card?.layout ?? "unknown",
    valid: list.isValid,
    findings,
    counts: list.counts,
    clients: predictClients(card, unreachable),
  };
  for (const prediction of report.clients) linkToFindings(prediction, findings);
  const name = card?.root.field("name").text;
  const signatures = signatureResultsOf(input);
  const extended = card && live && extendedCardIn(live.observations);
  if (name) report.name = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
  if (card?.isHybrid) report.readableBy = readableBy(report.clients);
  if (signatures.length > 0) report.signatures = signatures;
  if (found) report.fetched = { url: found.url, trail: found.trail, lookups: found.lookups };
  if (rows) report.live = liveResultsOf(rows);
  if (extended) report.extendedCard = judgementIn(analyze(extended, { origin: card.origin }, forOtherCard(settings)));
  if (card && found?.delivery?.unversioned)
    judgeUnversioned(report, found.delivery.unversioned, { origin: card.origin, live }, settings);
  if (sent) report.sent = sentResultOf(sent);
  if (questions) report.questions = questions.answers(rows);
  if (settings.require) judgeRequired(report, settings.require, list);
  if (list.known) Object.assign(report, { hidden: list.known.hidden, fingerprints: list.known.met });
  return mask.all(report);
}

/** For a second card that the same agent serves. */
const forOtherCard = ({ ignore, rules, allowFields }: Settings): Settings => ({ ignore, rules, allowFields });

function judgeRequired(report: Report, required: readonly string[], { known }: FindingList): void {
  const unmet = unmetRequirements(report, required).filter((each) => !known?.hides([fingerprintOfUnmet(each)]));
  if (unmet.length > 0) report.unmet = unmet;
}

/** Most clients ask for the card without `A2A-Version`, so each is judged by what the server then gives. */
function judgeUnversioned(report: Report, reply: Refetch, evidence: Evidence, settings: Settings): void {
  const other =
    reply.differingText === undefined ? undefined : analyze(reply.differingText, evidence, forOtherCard(settings));
  if (other) report.unversionedCard = judgementIn(other);
  report.clients = report.clients.map((prediction, index) => {
    if (CLIENTS[index]!.sendsVersion) return prediction;
    if (other) return onOtherCard(other.clients[index]!);
    return isRefusal(reply) ? withoutCard(prediction, reply.status) : prediction;
  });
}

function signatureResultsOf({ card, evidence: { verification } }: Input): SignatureResult[] {
  // The signed text that a verdict may carry is as long as the card, which is too much for a report.
  if (verification)
    return verification.verdicts.map(({ state, form, uncovered, verifiers, key, reason }) => ({
      state,
      form,
      uncovered,
      verifiers,
      key,
      reason,
    }));
  return card ? signaturesOf(card).map(() => ({ state: "unchecked", reason: "No key was given." })) : [];
}

function judgementIn({ status, layout, valid, findings, counts, readableBy }: Report): Judgement {
  return { status, layout, valid, findings, counts, readableBy };
}

export function reportUnchecked(status: UncheckedReport["status"], message: string): UncheckedReport {
  return { status, message, layout: "unknown", valid: null, findings: [] };
}

/** The report on a search that found no card. */
export function reportMiss({ status, message, trail, lookups }: NotFound, secrets?: string[]): UncheckedReport {
  const report = { ...reportUnchecked(status, message), fetched: { trail, lookups } };
  return Mask.of(JSON.stringify(report), { secrets }).all(report);
}
