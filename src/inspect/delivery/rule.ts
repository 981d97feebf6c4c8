import type { Card } from "../../core/card/card.ts";
import type { Report, RuleInfo } from "../../core/rules/rule.ts";
import type { Found } from "../discover.ts";

export interface Delivered {
  card: Card;
  found: Found;
  /** An earlier fetch from the same address. */
  previous?: Found;
}

export interface DeliveryRule extends RuleInfo {
  check(delivered: Delivered, report: Report): void;
}
