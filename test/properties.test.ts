import { AgentCard } from "@a2a-js/sdk";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { publishedSchema, strictSchema } from "../schemas/json-schema.ts";
import { salvageCard } from "../src/core/card/card.ts";
import { versionOfLayout } from "../src/core/card/layout.ts";
import { searchFaults } from "../src/core/card/structure.ts";
import { applyFix } from "../src/core/fixes/batch.ts";
import { check, fix, upgrade } from "../src/core/index.ts";
import { Place } from "../src/core/json/place.ts";
import { pointerStep } from "../src/core/json/value.ts";
import { RULES } from "../src/core/rules/index.ts";
import { readInput } from "../src/core/rules/run.ts";
import { SPEC_VERSIONS } from "../src/core/spec/versions.ts";
import { mangledCard, mangledText, olderCard } from "./support/arbitraries.ts";
import { pretty } from "./support/cards.ts";

const anyText = fc.oneof(mangledCard, mangledCard, mangledText, fc.json(), fc.string({ unit: "binary" }));
const pinned = fc.constantFrom(undefined, undefined, ...SPEC_VERSIONS);
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: fc.readConfigureGlobal().numRuns * 4 });

test("check never throws, and every range lies inside the text", () => {
  holds(anyText, pinned, (text, spec) => {
    salvageCard(text);
    const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
    for (const { line, column, endLine, endColumn, message } of check(text, { spec }).findings) {
      expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
      expect(endLine > line || (endLine === line && endColumn >= column)).toBe(true);
      expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
      expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
      expect(message).not.toMatch(/undefined|\[object /);
    }
  });
});

test("a report survives structuredClone and JSON", () => {
  holds(anyText, pinned, (text, spec) => {
    const report = check(text, { spec, questions: true });
    expect(structuredClone(report)).toStrictEqual(report);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  });
});

test("ignoring rules changes no prediction", () => {
  const predictions = (text, ignore) =>
    JSON.stringify(check(text, { ignore }).clients, (key, value) => (key === "finding" ? undefined : value));
  const ids = RULES.map(({ id }) => id);
  holds(anyText, fc.oneof(fc.subarray(ids), fc.constant(ids)), (text, ignore) => {
    expect(predictions(text, ignore)).toBe(predictions(text, []));
  });
});

const validatorOf = (version) => new Ajv({ allErrors: true, strictTypes: false }).compile(publishedSchema(version));

test.each(SPEC_VERSIONS)("the %s schema finds the same faults in parts as it does whole", (version) => {
  const validate = addFormats(new Ajv({ allErrors: true, strictTypes: false })).compile(strictSchema(version));
  // "Exactly one of" is left to the rules on schemes and flows. An `if` only repeats another error.
  const isFault = ({ keyword, schemaPath }) => keyword !== "if" && !schemaPath.includes("/oneOf");
  const pointerOf = ({ instancePath, keyword, params }) =>
    keyword === "required" ? instancePath + pointerStep(params.missingProperty) : instancePath;
  holds(mangledCard, (text) => {
    const card = JSON.parse(text.replace(/^\ufeff/, ""));
    const found = new Set();
    searchFaults(Place.root(card), version, ({ place }) => void found.add(place.pointer));
    const errors = validate(card) ? [] : validate.errors;
    expect(found).toEqual(new Set(errors.filter(isFault).map(pointerOf)));
  });
});

test("the published schemas accept every card that check calls valid", () => {
  const validators = Object.fromEntries(SPEC_VERSIONS.map((version) => [version, validatorOf(version)]));
  holds(mangledCard, (text) => {
    const { valid, layout } = check(text);
    const validate = validators[versionOfLayout(layout)];
    if (valid) expect(validate(JSON.parse(text.replace(/^\ufeff/, ""))) ? [] : validate.errors).toEqual([]);
  });
});

test("each single fix of a card leaves JSON", () => {
  holds(mangledCard, (text) => {
    for (const one of readInput(text)
      .problems()
      .flatMap((problem) => problem.fix?.() ?? [])) {
      expect(() => JSON.parse(applyFix(text, one).replace(/^\ufeff/, ""))).not.toThrow();
    }
  });
});

test("fix and upgrade are idempotent", () => {
  holds(anyText, fc.constantFrom(undefined, ...SPEC_VERSIONS), (text, protocol) => {
    const fixed = fix(text).text;
    expect(fix(fixed).text).toBe(fixed);
    const upgraded = upgrade(text, { protocol }).text;
    expect(upgrade(upgraded, { protocol }).text).toBe(upgraded);
  });
});

test("a card with no errors has none after fix", () => {
  holds(
    mangledCard.filter((text) => check(text).valid),
    (text) => check(fix(text).text).valid,
  );
});

/** Each way in as a sorted list of what it demands, by the schemes' contents and not their names. */
function waysIn(requirements, choicesOf) {
  const ways = requirements.flatMap((demands) =>
    demands.reduce(
      (before, [name, scopes]) =>
        before.flatMap((way) => choicesOf(name).map((choice) => [...way, `${choice} ${scopes}`])),
      [[]],
    ),
  );
  return new Set(ways.map((way) => way.sort().join(" + ")));
}

function olderChoices({ type, flows, ...fields }) {
  if (flows) return Object.entries(flows).map(([name, flow]) => `${name} ${flow.tokenUrl ?? flow.authorizationUrl}`);
  return [
    {
      apiKey: `${fields.in} ${fields.name}`,
      http: fields.scheme,
      openIdConnect: fields.openIdConnectUrl,
      mutualTLS: "mtlsSecurityScheme",
    }[type],
  ];
}

function parsedChoice({ scheme: { $case, value } }) {
  const flow = value.flows?.flow;
  if (flow) return `${flow.$case} ${flow.value.tokenUrl ?? flow.value.authorizationUrl}`;
  return value.location ? `${value.location} ${value.name}` : (value.scheme ?? value.openIdConnectUrl ?? $case);
}

test("a valid 0.3 card upgrades to a valid 1.0 card in which the SDK sees the same endpoints and sign-in", () => {
  fc.assert(
    fc.property(olderCard, (card) => {
      expect(check(pretty(card))).toMatchObject({ valid: true, layout: "0.3" });
      const { text, result } = upgrade(pretty(card));
      expect(result).toMatchObject({ valid: true, layout: "1.0" });
      const parsed = AgentCard.fromJSON(JSON.parse(text));

      const endpoints = [{ url: card.url, transport: card.preferredTransport }, ...card.additionalInterfaces];
      expect(
        parsed.supportedInterfaces.map((entry) => `${entry.url} ${entry.protocolBinding} ${entry.protocolVersion}`),
      ).toEqual([...new Set(endpoints.map(({ url, transport }) => `${url} ${transport} 0.3`))]);
      expect(parsed.capabilities.extendedAgentCard).toBe(card.supportsAuthenticatedExtendedCard);
      for (const [before, after] of [
        [card, parsed],
        [card.skills[0], parsed.skills[0]],
      ]) {
        const demands = after.securityRequirements.map(({ schemes }) =>
          Object.entries(schemes).map(([name, { list }]) => [name, list]),
        );
        expect(waysIn(demands, (name) => [parsedChoice(parsed.securitySchemes[name])])).toEqual(
          waysIn(before.security.map(Object.entries), (name) => olderChoices(card.securitySchemes[name])),
        );
      }
    }),
  );
});
