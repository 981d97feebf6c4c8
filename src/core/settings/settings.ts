import type { Wording } from "../common/advice.ts";
import type { Severity } from "../common/severity.ts";
import type { RuleProblem } from "../rules/rule.ts";
import type { SpecVersion } from "../spec/versions.ts";

export type Level = Severity | "off";

/** What a team asks of its cards: the keys of `cardlens.config.json`, and of each of its overrides. */
export interface Policy {
  /** Another severity for a rule, by its id. A text that cannot be read as a card is an error regardless. */
  rules?: Readonly<Record<string, Level>>;
  /** Ids of the clients that must be able to use the card. */
  require?: readonly string[];
  /** Keys that are no part of A2A and are there on purpose. They are neither reported nor repaired. */
  allowFields?: readonly string[];
  /** Keys that are no part of A2A, and whose changes a comparison calls safe. */
  harmlessFields?: readonly string[];
}

/** How to judge a card and what to show. Only `spec` changes what the rules find; the rest apply to their results. */
export interface Settings extends Policy {
  /** Judge the card by this version, whatever its shape. */
  spec?: SpecVersion;
  /** Ids of rules to leave out, as if they were `off`. */
  ignore?: readonly string[];
  /** The id of the framework that made the card, for remedies that fit it. By default it is detected. */
  framework?: string;
  /** Answer the checklist for publishing even for a card that was neither fetched nor called. */
  questions?: boolean;
  /** Warnings fail the check too. */
  strict?: boolean;
  /** @internal How advice names the user's next step, where that is not with the command's flags. */
  wording?: Wording;
  /** @internal Findings of other severities are only counted. The one that says why a text is no card is always listed. */
  listed?: readonly Severity[];
  /** @internal Findings name no fix, for an output that shows none. Trying a fix out costs as much as a check. */
  omitsFixes?: boolean;
  /** @internal Give each finding its fingerprint. */
  fingerprints?: boolean;
  /** @internal The fingerprints that a baseline holds for this card. Those findings are hidden. */
  known?: readonly string[] | "all";
}

export const policyIn = ({ rules, require, allowFields, harmlessFields }: Policy): Policy => ({
  rules,
  require,
  allowFields,
  harmlessFields,
});

/** The severity that the settings give a problem. */
export function levelOf({ rule: { id, needs }, severity, alwaysFails }: RuleProblem, settings: Settings): Level {
  if (needs === "text" || alwaysFails) return severity;
  return settings.ignore?.includes(id) ? "off" : (settings.rules?.[id] ?? severity);
}
