// The one path to a verdict, for the page, the command and the library.
import type { NotFound } from "./agent/evidence.ts";
import { extendedCardIn } from "./agent/live/extended-card.ts";
import { liveResultsOf, sentResultOf } from "./agent/live/results.ts";
import type { ReadOptions } from "./card/card.ts";
import { withDiscovery, withUnversionedReply } from "./clients/delivery.ts";
import { everyClientIn } from "./clients/describe.ts";
import { ALL_CLIENTS } from "./clients/framework-clients.ts";
import { CLIENTS } from "./clients/index.ts";
import { namedClientsIn } from "./clients/named-clients.ts";
import type { ClientPrediction } from "./clients/prediction.ts";
import { inWords, type Wording } from "./common/advice.ts";
import type { Framework } from "./frameworks/framework.ts";
import { assertFramework, frameworkOf } from "./frameworks/index.ts";
import { type CardInput, textOfCard } from "./json/card-input.ts";
import type { CardText } from "./json/parse.ts";
import { conclude } from "./report/conclusion.ts";
import { linkedToFindings, withCosts } from "./report/costs.ts";
import { listFindings } from "./report/findings.ts";
import { CardBaseline } from "./report/fingerprints.ts";
import { answerChecklist } from "./report/questions.ts";
import type { Judgement, Report, UncheckedReport } from "./report/report.ts";
import {
  fingerprintsOfUnmet,
  servesNobody,
  noClientRequirement,
  unmetRequirements,
} from "./report/required-clients.ts";
import { tallyProblems } from "./report/tally.ts";
import { hasPassed } from "./report/verdict.ts";
import type { Evidence } from "./rules/evidence.ts";
import { predictionsFor } from "./rules/predictions.ts";
import { type Input, readInput } from "./rules/run.ts";
import { assertPolicy } from "./settings/config.ts";
import type { Settings } from "./settings/settings.ts";
import { keySetFailureOf } from "./signatures/coverage.ts";
import { signaturesOf } from "./signatures/header.ts";
import type { SignatureResult } from "./signatures/result.ts";
import { CURRENT, LEGACY, type SpecVersion } from "./spec/versions.ts";

const LONGEST_NAME = 100;

/** Judges a text with all that is known about it. No text makes it throw, and it never touches the network. */
export function analyze(text: CardText, evidence: Evidence = {}, settings: Settings = {}): Report {
  return analyzeInput(readInput(text, evidence, settings), settings);
}

/** The same, for a text that has been read already. Each part is worked out first, and the report is assembled last. */
export function analyzeInput(input: Input, settings: Settings): Report {
  const { card, run: judgedRun, evidence } = input;
  const { found: fetched, live } = evidence;
  const framework = frameworkOf(card, settings.framework);
  const required = namedClientsIn(settings);
  // The baseline counts what it hides and what it sees, so both are read only once every part has consulted it.
  const baseline = settings.known && new CardBaseline(settings.known);
  const { extended, unversioned } = reportsOnOtherCards(input, settings);

  // `errors` also has those that the baseline hides, and `shown` has only what is left to report.
  const { errors, shown, counts } = tallyProblems(input, settings, baseline);
  const findings = listFindings(input, shown, settings, framework);
  const everyClient = clientsOf(input, { framework, wording: settings.wording }, unversioned).map((prediction) =>
    linkedToFindings(judgedRun ? { ...prediction, proof: prediction.proof ?? "predicted" } : prediction, findings),
  );
  const [clients, frameworkClients] = [everyClient.slice(0, CLIENTS.length), everyClient.slice(CLIENTS.length)];

  // "No client can use it" is reported only where the card might otherwise pass: with no errors, or under a baseline.
  const mightPass = errors.length === 0 || baseline !== undefined;
  const unmet = [
    ...unmetRequirements(everyClient, required ?? [], findings),
    ...(card && mightPass && servesNobody(input, clients)
      ? [noClientRequirement(card, clients, findings, required)]
      : []),
  ].filter((requirement) => !baseline?.hidesAny(fingerprintsOfUnmet(requirement)));
  const conclusion =
    judgedRun &&
    conclude(card!, judgedRun, {
      errors,
      clients,
      frameworkClients,
      servesNobody: servesNobody(input, clients),
      required,
      unmet,
      framework,
      keySetFailure: keySetFailureOf(input.evidence.verification?.verdicts ?? []),
    });

  const name = card?.root.field("name").text;
  // The second is the same message by another call, such as a plain call after a streamed one.
  const [sent, alsoSent] = judgedRun?.messages?.map(sentResultOf) ?? [];
  const hasChecklist = Boolean(fetched ?? live ?? settings.questions);
  const report = withoutUnset<Omit<Report, "passed">>({
    status: "checked",
    layout: card?.layout ?? "unknown",
    valid: errors.length === 0,
    findings: card ? withCosts(findings, everyClient, required) : findings,
    counts,
    clients,
    frameworkClients,
    required,
    name: name && name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name,
    servedBy: framework && { id: framework.id, name: framework.name },
    readableBy: card?.isHybrid ? readableBy(clients) : undefined,
    signatures: signatureResultsOf(input),
    fetched: fetched && { url: fetched.url, trail: fetched.trail, lookups: fetched.lookups },
    live: judgedRun?.interfaces && liveResultsOf(judgedRun.interfaces, settings.wording),
    extendedCard: extended && judgementIn(extended),
    unversionedCard: unversioned && judgementIn(unversioned),
    sent,
    alsoSent,
    questions: hasChecklist ? answerChecklist(input) : undefined,
    conclusion: conclusion && { ...conclusion, next: inWords(conclusion.next, settings.wording) },
    unmet: unmet.length > 0 ? unmet : undefined,
    hidden: baseline?.hidden,
    fingerprints: baseline?.seen,
  });
  // Findings quote the card, so its secrets are masked here. The user's credentials were masked when the evidence was gathered.
  return input.mask().all(Object.assign(report, { passed: hasPassed(report, settings.strict) }));
}

function withoutUnset<Data extends object>(members: Data): Data {
  const set: Partial<Data> = {};
  for (const key in members) if (members[key] !== undefined) set[key] = members[key];
  return set as Data;
}

/** The same agent may serve an extended card, and another card to callers that send no `A2A-Version`. */
function reportsOnOtherCards(
  { card, evidence: { found, live, sent, alsoSent } }: Input,
  { ignore, rules, allowFields, framework, wording }: Settings,
): { extended?: Report; unversioned?: Report } {
  const reportOn = (text: string | undefined, evidence: Evidence): Report | undefined =>
    card && text !== undefined
      ? analyze(text, { ...evidence, origin: card.origin }, { ignore, rules, allowFields, framework, wording })
      : undefined;
  return {
    extended: reportOn(live && extendedCardIn(live.observations), {}),
    unversioned: reportOn(found?.delivery?.unversioned?.differingText, { live, sent, alsoSent }),
  };
}

/** Each client is judged by the card that it would receive, and by whether it would find that card. */
function clientsOf(
  input: Input,
  context: { framework?: Framework; wording?: Wording },
  unversioned?: Report,
): ClientPrediction[] {
  const predictions = predictionsFor(input, context, ALL_CLIENTS);
  const { found } = input.evidence;
  if (!input.card || !found) return predictions;
  const reply = found.delivery?.unversioned;
  const onOtherCard = unversioned && everyClientIn(unversioned);
  return withDiscovery(reply ? withUnversionedReply(predictions, reply, onOtherCard) : predictions, found);
}

/** For each version, whether some client of that version can use the card. */
function readableBy(predictions: ClientPrediction[]): Record<SpecVersion, boolean> {
  const isServed = (version: SpecVersion): boolean =>
    predictions.some(({ usable }, index) => usable && CLIENTS[index]!.reads === version);
  return { [CURRENT]: isServed(CURRENT), [LEGACY]: isServed(LEGACY) };
}

function signatureResultsOf({ card, evidence: { verification } }: Input): SignatureResult[] | undefined {
  const unchecked = (): SignatureResult => ({ state: "unchecked", reason: "No key was given." });
  // The verifier's result also holds the signed text, which is too long for a report.
  const results = verification
    ? verification.verdicts.map(({ state, form, uncovered, verifiers, key, reason }) => ({
        state,
        form,
        uncovered,
        verifiers,
        key,
        reason,
      }))
    : card && signaturesOf(card).map(unchecked);
  return results?.length ? results : undefined;
}

/** What a report says of the card alone, without its clients and calls. */
function judgementIn({ status, layout, valid, findings, counts, readableBy }: Report): Judgement {
  return { status, layout, valid, findings, counts, readableBy };
}

export function reportUnchecked(status: UncheckedReport["status"], message: string): UncheckedReport {
  return { status, message, layout: "unknown", valid: null, passed: false, findings: [] };
}

/** The report on a search that found no card. */
export function reportNotFound(
  { status, message, remedy, trail, lookups }: NotFound,
  wording?: Wording,
): UncheckedReport {
  return { ...reportUnchecked(status, inWords([message, remedy], wording)!), fetched: { trail, lookups } };
}

export interface CheckOptions extends Settings, ReadOptions {}

/** Judges an Agent Card by its text alone. No text makes it throw, and it never touches the network. */
export function check(card: CardInput, options: CheckOptions = {}): Report {
  const text = textOfCard(card);
  assertPolicy(options);
  assertFramework(options.framework);
  return analyze(text, { origin: options.origin }, options);
}
