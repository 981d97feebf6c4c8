// The one path to a verdict, for the page, the command and the library.
import type { NotFound, Refetch } from "./agent/evidence.ts";
import { isRefusal } from "./agent/http.ts";
import { extendedCardIn } from "./agent/live/extended-card.ts";
import { liveResultsOf, sentResultOf } from "./agent/live/results.ts";
import type { ReadOptions } from "./card/card.ts";
import { CLIENTS } from "./clients/index.ts";
import { onOtherCard, predictClients, readableBy, withAddresses, withoutCard } from "./clients/predict.ts";
import { assertFramework, frameworkOf } from "./frameworks/index.ts";
import type { CardText } from "./json/parse.ts";
import { PlaceSet } from "./json/place-set.ts";
import { linkToFindings } from "./report/causes.ts";
import { conclude } from "./report/conclusion.ts";
import { FindingList } from "./report/findings.ts";
import { SixQuestions } from "./report/questions.ts";
import type { Judgement, Report, UncheckedReport } from "./report/report.ts";
import { fingerprintsOfUnmet, noClientFor, unmetRequirements } from "./report/required-clients.ts";
import type { Evidence } from "./rules/evidence.ts";
import type { RuleProblem } from "./rules/rule.ts";
import { type Input, readInput, runRules } from "./rules/run.ts";
import { masked } from "./secrets/mask.ts";
import { assertPolicy } from "./settings/config.ts";
import { levelOf, type Settings } from "./settings/settings.ts";
import { signaturesOf } from "./signatures/header.ts";
import type { SignatureResult } from "./signatures/result.ts";

const LONGEST_NAME = 100;

/** Judges a text with all that is known about it. No text makes it throw, and it never touches the network. */
export function analyze(text: CardText, evidence: Evidence = {}, settings: Settings = {}): Report {
  return analyzeInput(readInput(text, evidence, settings), settings);
}

/** The same, for a text that has been read already. */
export function analyzeInput(input: Input, settings: Settings): Report {
  const { card, weighing, evidence } = input;
  const mask = input.maskOf();
  const { found, live, sent, alsoSent } = evidence;
  const { rows, messages = [] } = weighing ?? {};
  const framework = frameworkOf(card, settings.framework);

  // Settings and the limit on findings apply to the list alone. Predictions and questions get every problem.
  const list = new FindingList(settings, mask, framework);
  const unreachable = new PlaceSet();
  const questions = (found ?? live ?? settings.questions) ? new SixQuestions(card) : undefined;
  let failure: RuleProblem | undefined;
  runRules(input, (problem) => {
    if (problem.gist !== undefined && levelOf(problem.rule, problem.severity, settings) === "error")
      failure ??= problem;
    list.add(problem);
    questions?.add(problem);
    if (problem.blocksCalls) unreachable.add(problem.at!);
  });
  const findings = list.findingsIn(input);

  const report: Report = {
    status: "checked",
    layout: card?.layout ?? "unknown",
    valid: list.isValid,
    findings,
    counts: list.counts,
    clients: predictClients(card, unreachable, { weighing, framework, convertWith: settings.convertWith }),
  };
  for (const prediction of report.clients) linkToFindings(prediction, findings);
  const name = card?.root.field("name").text;
  const signatures = signatureResultsOf(input);
  const extended = card && live && extendedCardIn(live.observations);
  if (name) report.name = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
  if (framework) report.servedBy = { id: framework.id, name: framework.name };
  if (card?.isHybrid) report.readableBy = readableBy(report.clients);
  if (signatures.length > 0) report.signatures = signatures;
  if (found) report.fetched = { url: found.url, trail: found.trail, lookups: found.lookups };
  if (rows) report.live = liveResultsOf(rows);
  if (extended) report.extendedCard = judgementIn(analyze(extended, { origin: card.origin }, forOtherCard(settings)));
  if (card && found?.delivery?.unversioned)
    judgeUnversioned(report, found.delivery.unversioned, { origin: card.origin, live, sent, alsoSent }, settings);
  if (card && found) report.clients = withAddresses(report.clients, found);
  if (messages[0]) report.sent = sentResultOf(messages[0]);
  if (messages[1]) report.alsoSent = sentResultOf(messages[1]);
  if (questions) report.questions = questions.answers(rows);
  // An invalid card fails for its errors, unless a baseline hides those.
  const nobody = card && (report.valid || list.known || weighing) ? noClientFor(card, report, unreachable) : [];
  if (card && weighing)
    report.conclusion = conclude(card, weighing, report, { failure, servesNobody: nobody.length > 0 });
  const unmet = unmetRequirements(report, settings.require ?? [])
    .concat(report.valid || list.known ? nobody : [])
    .filter((each) => !list.known?.hidesAny(fingerprintsOfUnmet(each)));
  if (unmet.length > 0) report.unmet = unmet;
  if (list.known) Object.assign(report, { hidden: list.known.hidden, fingerprints: list.known.met });
  const shown = mask.all(report);
  // An agent that never got the user's credentials cannot echo them, so words of its own stay as they are.
  for (const [
    index,
    {
      sent: { call, answer = {} },
    },
  ] of messages.entries())
    if (!call.wasSignedIn) Object.assign([shown.sent, shown.alsoSent][index]!, masked(answer));
  return shown;
}

/** For a second card that the same agent serves. */
const forOtherCard = ({ ignore, rules, allowFields, framework, convertWith }: Settings): Settings => ({
  ignore,
  rules,
  allowFields,
  framework,
  convertWith,
});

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
  return masked({ ...reportUnchecked(status, message), fetched: { trail, lookups } }, secrets);
}

export interface CheckOptions extends Settings, ReadOptions {}

/** Judges an Agent Card by its text alone. No text makes it throw, and it never touches the network. */
export function check(text: string, options: CheckOptions = {}): Report {
  assertText(text);
  assertPolicy(options);
  assertFramework(options.framework);
  return analyze(text, { origin: options.origin }, options);
}

/** For the library's callers who have no type checker. */
export function assertText(text: string): void {
  if (typeof text !== "string") throw new TypeError("Pass the card's text as a string.");
}
