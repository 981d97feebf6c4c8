import { endpointAddress } from "./interfaces/endpoint-address.ts";
import { interfaceOrder } from "./interfaces/interface-order.ts";
import { hybridLayout } from "./layout/hybrid-layout.ts";
import { mislabelledLayout } from "./layout/mislabelled-layout.ts";
import { olderLayout } from "./layout/older-layout.ts";
import type { CardRule, TextRule } from "./rule.ts";
import { requirementShape } from "./security/requirement-shape.ts";
import { schemeShape } from "./security/scheme-shape.ts";
import { undefinedScheme } from "./security/undefined-scheme.ts";
import { emptyValue } from "./structure/empty-value.ts";
import { invalidValue } from "./structure/invalid-value.ts";
import { missingField } from "./structure/missing-field.ts";
import { nullValue } from "./structure/null-value.ts";
import { wrongType } from "./structure/wrong-type.ts";
import { jsonSyntax } from "./text/json-syntax.ts";
import { limitExceeded } from "./text/limit-exceeded.ts";
import { notACard } from "./text/not-a-card.ts";
import { notJson } from "./text/not-json.ts";
import { textAroundJson } from "./text/text-around-json.ts";
import { textEncoding } from "./text/text-encoding.ts";
import { wrappedCard } from "./text/wrapped-card.ts";

/** Asked in this order; the first that has an answer gives the text's one finding. */
export const TEXT_RULES: TextRule[] = [
  limitExceeded,
  textEncoding,
  textAroundJson,
  notJson,
  jsonSyntax,
  wrappedCard,
  notACard,
];

/** By the heading that they have in the rule reference. */
export const CARD_RULE_GROUPS: Record<string, CardRule[]> = {
  Layout: [hybridLayout, mislabelledLayout, olderLayout],
  Interfaces: [endpointAddress, interfaceOrder],
  "Sign-in": [requirementShape, schemeShape, undefinedScheme],
  Structure: [emptyValue, invalidValue, missingField, nullValue, wrongType],
};

/** Fallback rules run last, once the others have said which faults they explain. */
export const CARD_RULES: CardRule[] = Object.values(CARD_RULE_GROUPS)
  .flat()
  .sort((a, b) => Number(a.isFallback ?? false) - Number(b.isFallback ?? false));
