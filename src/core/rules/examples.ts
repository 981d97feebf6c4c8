// Every rule, as the rule reference shows it in the page and in the docs.
import type { JsonObject } from "../json/value.ts";
import { CARD_RULE_GROUPS, TEXT_RULES } from "./index.ts";
import type { CardRule, RuleInfo, TextRule } from "./rule.ts";
import { exampleText } from "./samples.ts";
import { SIGNATURE_RULES } from "../signatures/rules.ts";
import { DELIVERY_RULES } from "../../inspect/delivery/rules.ts";
import { LIVE_RULES } from "../../inspect/live/rules.ts";
import { testMessage } from "../live/test-message.ts";

export const RULE_CATALOGUE: Record<string, RuleInfo[]> = {
  Text: TEXT_RULES,
  ...CARD_RULE_GROUPS,
  Signatures: SIGNATURE_RULES,
  Delivery: DELIVERY_RULES,
  "Live check": [...LIVE_RULES, testMessage],
};

export const ALL_RULES: RuleInfo[] = Object.values(RULE_CATALOGUE).flat();

export interface Example {
  title: string;
  /** Only the fields that matter. */
  excerpt: string;
  /** A whole card with those fields. */
  text: string;
}

export function examplesOf(rule: RuleInfo): Example[] {
  const { bad, good, exampleVersion } = rule as Partial<CardRule> | (TextRule & Partial<CardRule>);
  const example = (title: string, fields: JsonObject | string | undefined): Example[] =>
    fields === undefined ? [] : [{ title, excerpt: excerptOf(fields), text: exampleText(fields, exampleVersion) }];
  return [...example("Reported", bad), ...example("Right", good)];
}

function excerptOf(fields: JsonObject | string): string {
  if (typeof fields === "string") return fields.trimEnd();
  // An innermost object or list that is short goes on one line.
  const compact = JSON.stringify(fields, null, 2).replace(/[{[][^{}[\]]*[}\]]/g, (inner) => {
    const line = inner.replace(/\n\s*/g, " ");
    return line.length > 50 ? inner : line.replace(/^\[ | \]$/g, (bracket) => bracket.trim());
  });
  return compact.replace(/\p{Cf}/gu, (hidden) => `\\u${hidden.charCodeAt(0).toString(16)}`);
}
