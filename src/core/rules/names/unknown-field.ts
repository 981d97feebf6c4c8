import type { Stranger } from "../../card/survey.ts";
import { plural } from "../../words.ts";
import type { CardRule } from "../rule.ts";
import { isMisplaced } from "./misplaced-field.ts";

export const unknownField: CardRule = {
  id: "unknown-field",
  severity: "hint",
  section: "5.7",
  summary: "A key is not part of A2A.",
  why: "That is allowed, but SDKs drop such fields when they parse a card, and leave them out of signatures. Data that clients should see belongs in an extension's params. A key that recurs is reported once.",
  bad: { pricing: { perCall: 0.01 } },
  good: { capabilities: { extensions: [{ uri: "https://example.com/ext/pricing/v1", params: { perCall: 0.01 } }] } },
  check(card, report) {
    const groups = new Map<string, { first: Stranger; others: number }>();
    for (const stranger of card.strangers) {
      if (stranger.meaning.kind !== "unknown" || stranger.place.key === "$schema" || isMisplaced(stranger)) continue;
      const key = `${stranger.table.name}.${stranger.place.key}`;
      const group = groups.get(key);
      if (group) group.others++;
      else groups.set(key, { first: stranger, others: 0 });
    }
    for (const { first, others } of groups.values()) {
      const elsewhere = others > 0 ? ` (here and in ${plural(others, "other place")})` : "";
      report({
        at: first.place,
        onKey: true,
        message: `${first.place.label} is not an A2A field${elsewhere}, so clients ignore it.`,
      });
    }
  },
};
