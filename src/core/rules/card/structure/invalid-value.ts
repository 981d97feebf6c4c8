import { faultsOfKind } from "../../../card/card.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import { describeValue } from "../../../json/value.ts";
import { fold } from "../../../spec/spelling.ts";
import type { Rule } from "../../rule.ts";
import { requiring } from "../../samples.ts";
import { whatBelongs } from "./what-belongs.ts";

export const invalidValue: Rule<"card"> = {
  id: "invalid-value",
  needs: "card",
  severity: "error",
  summary: "A value is not one of those that the field allows.",
  why: "Clients choose what to do by exact comparison, so they cannot act on any other value.",
  fixes: "safe",
  bad: { card: requiring({ apiKeySecurityScheme: { location: "Header", name: "X-Key" } }) },
  good: { card: requiring({ apiKeySecurityScheme: { location: "header", name: "X-Key" } }) },
  check({ card }, report) {
    for (const fault of faultsOfKind(card, "value")) {
      const { place, field } = fault;
      const meant = field.values?.find((value) => fold(value) === fold(place.text ?? ""));
      report({
        at: place,
        message: `${place.label} is ${describeValue(place.value!)}, which no client can act on. Write ${whatBelongs(fault)}.`,
        fix: () => (meant ? replaceWith(place, meant) : undefined),
      });
    }
  },
};
