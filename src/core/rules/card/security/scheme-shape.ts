import type { Card } from "../../../card/card.ts";
import { kindsSetIn } from "../../../card/one-of.ts";
import {
  inMemoryCase,
  isFlowOf,
  isUnnamedScheme,
  type Scheme,
  type SchemeForm,
  schemeTable,
  wrapperKind,
  WRAPPERS,
  wrappersOf,
} from "../../../card/schemes.ts";
import { code, quote, series } from "../../../common/words.ts";
import { jsonOf, replaceWith, set } from "../../../fixes/fix.ts";
import { suggestion } from "../../../fixes/guesses/parts.ts";
import { guessScheme } from "../../../fixes/guesses/scheme-kind.ts";
import { namingScheme } from "../../../fixes/guesses/schemes.ts";
import { schemeIn } from "../../../fixes/reshape.ts";
import type { Place } from "../../../json/place.ts";
import { isObject, preview } from "../../../json/value.ts";
import { counterpartOf, CURRENT, LEGACY, type SpecVersion, traitsOf } from "../../../spec/versions.ts";
import { type Problem, type Rule, structureAt } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

export const schemeShape: Rule<"card"> = {
  id: "scheme-shape",
  needs: "card",
  severity: "error",
  section: "4.5.1",
  summary: "A security scheme is not in the shape that the card's version defines.",
  why: "1.0 names a scheme's kind by its one key, and 0.3 by its type field. Clients turn any other shape into an empty scheme without a word. A JS SDK server emits $case unless its card goes through AgentCard.toJSON. A hybrid needs both shapes at once, and gets a warning for one alone. Both at once in any other card is a warning too.",
  fixes: "safe",
  bad: { card: requiring({ type: "http", scheme: "Bearer" }) },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    const schemes = card.root.field("securitySchemes");
    if (isUnnamedScheme(schemes)) return report(unnamed(card, schemes));
    for (const scheme of card.schemes) {
      if (!isObject(scheme.place.value)) continue;
      const problem = scheme.form ? misshapen(card, scheme, scheme.form) : kindless(card, scheme);
      if (problem) report(problem);
    }
  },
};

function unnamed(card: Card, schemes: Place): Problem {
  return {
    at: schemes,
    explains: structureAt(schemes, "unused-scheme"),
    message: `${schemes.label} holds the fields of one scheme, and clients take each field for a scheme's name. Put them under a name, as in \`{"main": {…}}\`.`,
    fix: () => namingScheme(card, schemes),
  };
}

function kindless({ traits, version }: Card, { place }: Scheme): Problem {
  const type = place.at("type");
  const found = type.hasText() ? `has the unknown type ${quote(type.value)}` : "does not say what kind of scheme it is";
  const advice = traits.wrapsSchemes
    ? `Put its fields under one of ${series(Object.values(WRAPPERS).map(code), "or")}.`
    : `Set \`type\` to ${series(Object.keys(WRAPPERS).map(quote), "or")}.`;
  return {
    at: place,
    explains: structureAt(place),
    message: `${place.label} ${found}, so clients cannot sign in with it. ${advice}`,
    fix() {
      const guessed = guessScheme(version, place);
      return guessed && suggestion(`Rewrite as ${preview(jsonOf(guessed))}`, set(place, guessed));
    },
  };
}

function misshapen(card: Card, scheme: Scheme, form: SchemeForm): Problem | undefined {
  const { place } = scheme;
  const { shape, kind, body } = form;
  const wrappers = wrappersOf(place);
  const kindsSet = kindsSetIn(place);
  // Ajv is given each kind once, so it cannot see one kind under two spellings.
  const isRepeated = wrappers.length > new Set(wrappers.map(({ name }) => wrapperKind(name))).size;
  if (kindsSet === "several" || isRepeated) {
    const kinds = series(wrappers.map((wrapper) => code(wrapper.name)));
    const message = `${place.label} holds ${kinds}, and clients keep only one. Define a scheme for each kind.`;
    return { at: place, explains: structureAt(place), message };
  }

  const version = card.isHybrid && shape === "typed" ? LEGACY : card.version;
  const { wrapsSchemes } = traitsOf(version);
  const leaksFlow = inMemoryCase(body.field("flows").at("flow")) !== undefined;
  const isRight = shape === "both" ? card.isHybrid : wrapsSchemes ? kindsSet === "one" : shape === "typed";
  if (isRight && !leaksFlow) {
    const type = place.at("type");
    const isSpeltRight = shape !== "typed" || type.value === kind;
    if (isSpeltRight) return card.isHybrid && shape !== "both" ? inOneShape(scheme, form, version) : undefined;
    const message = `${type.label} is ${quote(type.text!)}, and clients compare it exactly. Write "${kind}".`;
    return { at: type, explains: structureAt(type), message, fix: () => replaceWith(type, kind) };
  }

  const wanted = wrapsSchemes ? `{"${WRAPPERS[kind]}": {…}}` : `{"type": "${kind}", …}`;
  return {
    at: place,
    explains: shape === "both" ? undefined : structureAt(place, "other-version-field"),
    severity: shape === "both" ? "warning" : "error",
    message: `${place.label} ${FAULTS[leaksFlow && isRight ? "in-memory" : shape]}. Write it as \`${wanted}\`.`,
    fix: () =>
      isObject(body.value)
        ? { title: `Rewrite in ${version} shape`, changes: [set(place, schemeIn(version, scheme, form))] }
        : undefined,
  };
}

/** A hybrid may have a scheme in one version's shape, but the other version's clients then cannot read it. */
function inOneShape(scheme: Scheme, form: SchemeForm, version: SpecVersion): Problem {
  const { place, flows } = scheme;
  const other = counterpartOf(version);
  const known = schemeTable(LEGACY, form.kind).fields;
  const changes = Object.entries(schemeIn(other, scheme, form))
    .filter(([name]) => (other === CURRENT || known.has(name)) && !place.at(name).exists)
    .map(([name, value]) => set(place.at(name), value));
  const missing = other === CURRENT ? code(WRAPPERS[form.kind]) : "`type`";
  // Both versions must have the flow, and 1.0 takes only one.
  const canCopy = isObject(form.body.value) && flows.length <= 1 && flows.every((flow) => isFlowOf(other, flow));
  return {
    at: place,
    severity: "warning",
    message: `${place.label} is only in ${version} shape, which most ${other} clients cannot read. Add the ${other} shape beside it, with ${missing}.`,
    fix: () => (canCopy ? { title: `Add the ${other} shape`, changes, isSuggested: true } : undefined),
  };
}

const FAULTS: Record<SchemeForm["shape"], string> = {
  typed: "is in 0.3 shape, with a `type`, which most clients of later versions cannot read",
  wrapped: "is in 1.0 shape, with no `type`, which the 0.3 schema requires",
  both: "is written in 1.0 and 0.3 shape at once, and the two can drift apart",
  short: "names its kind with a shortened key, so clients read an empty scheme",
  "in-memory":
    "shows the JS SDK's in-memory `$case` form, which clients read as empty (serve `AgentCard.toJSON(card)`)",
  bare: "does not name its kind, so clients read an empty scheme",
};
