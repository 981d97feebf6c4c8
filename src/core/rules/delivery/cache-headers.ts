// Reads a reply's caching headers as RFC 9111 and RFC 9110 define them.
import type { Found } from "../../agent/evidence.ts";
import { membersOf } from "../../agent/http.ts";
import type { Card } from "../../card/card.ts";
import type { Severity } from "../../common/severity.ts";

export const directivesOf = ({ headers }: Found): string[] => membersOf(headers["cache-control"]);

/** The form with a list of fields, as in no-cache="Set-Cookie", is about those headers only and does not count. */
export const mustRevalidate = (found: Found): boolean =>
  directivesOf(found).some((directive) => directive === "no-cache" || directive === "no-store");

export const isEntityTag = (text: string): boolean => /^(W\/)?"[^"\s]*"$/.test(text);

export const cachingSeverity = ({ traits }: Card): Severity => (traits.asksForCaching ? "warning" : "hint");
