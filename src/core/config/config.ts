// `cardlens.config.json`. A setting that is not understood is refused, as one that is silently skipped would let faults pass.
import { closest } from "fastest-levenshtein";
import { CLIENTS } from "../clients/index.ts";
import { isObject, type Json } from "../json/value.ts";
import { Place } from "../json/place.ts";
import { RULES } from "../rules/index.ts";
import type { Level, Policy } from "../settings.ts";
import { describeValue, quote, series } from "../words.ts";

export interface Override extends Policy {
  /** Globs, from the folder of the settings file. One that starts with `!` takes files out again. */
  files: readonly string[];
}

export interface Config extends Policy {
  overrides?: readonly Override[];
}

export const LEVELS: Level[] = ["off", "hint", "warning", "error"];

/** Its message names the setting and says what to write. */
export class ConfigError extends RangeError {}

type Assertion = (place: Place) => void;

function assertKind(place: Place, isRight: boolean, wanted: string): void {
  if (isRight) return;
  const found = place.exists ? `is ${describeValue(place.value!)}` : "is missing";
  throw new ConfigError(`${place.parent ? place.label : "The whole"} ${found}. Write ${wanted}.`);
}

export function describeUnknown(what: string, name: string, known: readonly string[]): string {
  return `There is no ${what} ${quote(name)}. The nearest is ${quote(closest(name.slice(0, 100), known))}.`;
}

function assertKnown(what: string, name: string, known: string[]): void {
  if (!known.includes(name)) throw new ConfigError(describeUnknown(what, name, known));
}

const listOf =
  (assertItem: Assertion): Assertion =>
  (place) => {
    assertKind(place, Array.isArray(place.value), "a list");
    place.items().forEach(assertItem);
  };

const objectOf =
  (members: Record<string, Assertion>): Assertion =>
  (place) => {
    assertKind(place, isObject(place.value), "an object");
    for (const member of place.members()) {
      assertKnown("setting", member.name, Object.keys(members));
      if (member.exists) members[member.name]!(member);
    }
  };

const assertText: Assertion = (place) => assertKind(place, place.hasText(), "a string that is not empty");

const POLICY: Record<keyof Policy, Assertion> = {
  rules(rules) {
    assertKind(rules, isObject(rules.value), "an object");
    const ids = RULES.map(({ id }) => id);
    for (const level of rules.members()) {
      assertKnown("rule", level.name, ids);
      assertKind(level, LEVELS.includes(level.value as Level), series(LEVELS.map(quote), "or"));
    }
  },
  require: listOf((client) => {
    assertText(client);
    const ids = CLIENTS.map(({ id }) => id);
    assertKnown("client", client.text!, ids);
  }),
  allowFields: listOf(assertText),
};

function assertOverride(override: Place): void {
  objectOf({ ...POLICY, files: listOf(assertText) })(override);
  const files = override.at("files");
  assertKind(files, files.items().length > 0, 'a list with at least one glob, such as ["old/**"]');
}

export function assertConfig(config: unknown): asserts config is Config {
  objectOf({ ...POLICY, overrides: listOf(assertOverride), $schema: assertText })(Place.root(config as Json));
}

/** For the library's callers, whose options hold more than the policy. */
export function assertPolicy({ rules, require, allowFields }: Policy): void {
  if (rules ?? require ?? allowFields) assertConfig({ rules, require, allowFields });
}
