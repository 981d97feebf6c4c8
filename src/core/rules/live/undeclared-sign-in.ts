import type { Call, CredentialForm } from "../../agent/evidence.ts";
import { demandsIn } from "../../agent/live/judge-run.ts";
import { skillsWithSignIn } from "../../agent/live/judge-sign-in.ts";
import type { Card } from "../../card/card.ts";
import { WRAPPERS } from "../../card/schemes.ts";
import { quote, series } from "../../common/words.ts";
import { type Fix, set } from "../../fixes/fix.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import { requirementOf } from "../../fixes/reshape.ts";
import type { Change } from "../../json/changes.ts";
import type { JsonObject } from "../../json/value.ts";
import { credentialsOf, meetsChallenge } from "../../security/credentials.ts";
import { signInOf } from "../../security/sign-in.ts";
import { CURRENT, LEGACY, type SpecVersion, traitsOf } from "../../spec/versions.ts";
import type { Rule } from "../rule.ts";
import { answeringWith } from "../sample-evidence.ts";
import { BEARER, requiring } from "../samples.ts";

const CHALLENGED = answeringWith("sign-in", { challenges: ["Bearer"] });
const WHEN = "A call with no credentials gets a 401 with a challenge for Bearer.";

export const undeclaredSignIn: Rule<"calls"> = {
  id: "undeclared-sign-in",
  needs: "calls",
  severity: "error",
  section: "7.3",
  summary: "The agent demands sign-in, and the card does not require it.",
  why: "A client that follows the card sends no credentials, and is refused. When you give credentials, a control call goes without them. It is a warning when only skills require sign-in: that is declared, but the Python SDK looks at the card's own requirements alone.",
  fixes: "suggested",
  bad: { when: WHEN, evidence: CHALLENGED },
  good: { when: WHEN, card: requiring(BEARER), evidence: CHALLENGED },
  check({ card, run }, report) {
    const { isOpen, place: at } = signInOf(card).ofCard;
    const demands = demandsIn(run);
    if (!isOpen || demands.length === 0) return;
    const skills = skillsWithSignIn(card);
    if (skills.length > 0)
      return report({
        at,
        severity: "warning",
        message: `The agent demands sign-in (${demands[0]!.demand.summary}), which only the card's skills require. The Python SDK reads ${at.label} alone, and so sends no credentials. Require the scheme there too.`,
        fix: () => requiringFix(card, schemesOfEverySkill(card, skills)),
      });
    const undeclared = demands.find(({ verdict }) => verdict.situation === "undeclared-sign-in");
    if (!undeclared) return;
    const { verdict, call, demand } = undeclared;
    report({
      at,
      failure: verdict,
      remedy: verdict.remedy,
      message: `${verdict.reason} Define the scheme in \`securitySchemes\`, and require it in ${at.label}.`,
      fix: () => declaringFix(card, call, demand),
    });
  },
};

/** A scheme that only some skills need would shut out the callers of the others. */
function schemesOfEverySkill(card: Card, skills: Card["skills"]): string[] {
  const [first = [], ...others] = skills.flatMap((skill) =>
    signInOf(card)
      .statedBy(skill)
      .alternatives.map(({ needs }) => needs.flatMap(({ scheme }) => scheme?.name ?? [])),
  );
  return first.filter((name) => others.every((names) => names.includes(name)));
}

const versionsOf = ({ isHybrid, version }: Card): SpecVersion[] => (isHybrid ? [CURRENT, LEGACY] : [version]);

/** A list that has entries already offers anonymous access on purpose, so its author must decide. */
function requiringFix(card: Card, names: string[], further: Change[] = []): Fix | undefined {
  const lists = versionsOf(card).map((version) => ({
    version,
    list: card.root.field(traitsOf(version).requirementsField),
  }));
  if (names.length === 0 || !lists.every(({ list }) => isVacant(list))) return undefined;
  const scopeless = names.map((name): [string, string[]] => [name, []]);
  const changes = lists.map(({ version, list }) => set(list, [requirementOf(version, scopeless)]));
  return { title: `Require ${series(names.map(quote))}`, changes: [...further, ...changes], isSuggested: true };
}

/** Takes the scheme from the credential that got in, or else from the challenge. */
function declaringFix(card: Card, { signal, credential }: Call, { challenges = [] }: Call): Fix | undefined {
  const fitting = card.schemes.filter((scheme) =>
    credentialsOf(scheme).some(
      (held) => challenges.length === 0 || challenges.some((each) => meetsChallenge(held, each)),
    ),
  );
  if (fitting.length > 0) return fitting.length === 1 ? requiringFix(card, [fitting[0]!.name]) : undefined;

  const httpScheme = challenges.find((challenge) => /^(bearer|basic)$/i.test(challenge));
  const form = signal !== "sign-in" && credential ? credential : httpScheme && { httpScheme };
  const schemes = card.root.field("securitySchemes");
  if (!form || !isVacant(schemes)) return undefined;
  const name = "httpScheme" in form ? form.httpScheme.toLowerCase() : "apiKey";
  const scheme = Object.assign({}, ...versionsOf(card).map((version) => schemeFor(version, form))) as JsonObject;
  const fix = requiringFix(card, [name], [set(schemes, { [name]: scheme })]);
  return fix && { ...fix, title: `Define and require the scheme ${quote(name)}` };
}

function schemeFor(version: SpecVersion, form: CredentialForm): JsonObject {
  if ("httpScheme" in form) {
    const fields = { scheme: form.httpScheme };
    return version === LEGACY ? { type: "http", ...fields } : { [WRAPPERS.http]: fields };
  }
  const { location, name } = form;
  return version === LEGACY ? { type: "apiKey", in: location, name } : { [WRAPPERS.apiKey]: { location, name } };
}
