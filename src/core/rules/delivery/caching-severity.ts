import type { Card } from "../../card/card.ts";
import type { Severity } from "../../report.ts";

export const cachingSeverity = ({ traits }: Card): Severity => (traits.asksForCaching ? "warning" : "hint");
