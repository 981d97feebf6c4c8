import { code, series } from "../../../common/words.ts";
import type { Place } from "../../../json/place.ts";
import type { Table } from "../../../spec/tables.ts";
import type { Rule } from "../../rule.ts";
import { isMisplaced } from "./misplaced-field.ts";

/** More unknown fields than this in one kind of object are likely deliberate, and share one hint. */
const MOST_LISTED_APART = 3;

export const unknownField: Rule<"card"> = {
  id: "unknown-field",
  needs: "card",
  severity: "hint",
  section: "5.7",
  summary: "A key is not part of A2A.",
  why: "That is allowed, but SDKs drop such fields when they parse a card, and leave them out of signatures. Data that clients should see belongs in an extension's params. A key that recurs is reported once, and many keys of one kind of object share a hint.",
  bad: { card: { pricing: { perCall: 0.01 } } },
  good: {
    card: { capabilities: { extensions: [{ uri: "https://example.com/ext/pricing/v1", params: { perCall: 0.01 } }] } },
  },
  check({ strayKeys }, report) {
    const firstUses = new Map<Table, Map<string, Place>>();
    for (const unknownKey of strayKeys) {
      const { meaning, place, table } = unknownKey;
      if (meaning.kind !== "unknown" || place.key === "$schema" || isMisplaced(unknownKey)) continue;
      const uses = firstUses.get(table) ?? new Map<string, Place>();
      if (!uses.has(place.name)) firstUses.set(table, uses.set(place.name, place));
    }
    for (const [table, uses] of firstUses) {
      const places = [...uses.values()];
      for (const group of places.length > MOST_LISTED_APART ? [places] : places.map((place) => [place])) {
        const names = series(group.map(({ name }) => code(name)));
        const [are, them] = group.length > 1 ? ["are not fields", "them"] : ["is not a field", "it"];
        report({
          at: group[0],
          onKey: true,
          about: group.map(({ name }) => `${table.name}.${name}`),
          message: `${names} ${are} of ${table.name}, so clients ignore ${them}.`,
        });
      }
    }
  },
};
