// Validates `cardlens.config.json`. An unknown setting is an error, because skipping it silently could let faults pass.
import type { ErrorObject } from "ajv";
import { VALIDATORS } from "../../../schemas/compiled/config.js";
import { closest } from "fastest-levenshtein";
import { quote, series } from "../common/words.ts";
import { Place } from "../json/place.ts";
import { describeValue, type Json } from "../json/value.ts";
import type { Level, Policy } from "./settings.ts";

export interface Override extends Policy {
  /** Globs, relative to the folder of the settings file. A leading `!` excludes files. */
  files: readonly string[];
}

export interface Config extends Policy {
  overrides?: readonly Override[];
}

export const LEVELS: Level[] = ["off", "hint", "warning", "error"];

/** Its message names the setting and says what to write. */
export class ConfigError extends RangeError {}

export function describeUnknown(what: string, name: string, known: readonly string[]): string {
  const longer = known.filter((each) => each.startsWith(`${name}-`));
  const nearest = longer.length > 0 ? longer : [closest(name.slice(0, 100), known)];
  return `There is no ${what} ${quote(name)}. The nearest is ${series(nearest.map(quote), "or")}.`;
}

export function assertConfig(config: unknown): asserts config is Config {
  const validate = VALIDATORS.config;
  if (!validate(config)) throw new ConfigError(explain(validate.errors![0]!, Place.root(config as Json)));
}

const KINDS_IN_WORDS: Record<string, string> = { object: "an object", array: "a list" };

function explain({ keyword, instancePath, params, parentSchema }: ErrorObject, root: Place): string {
  const place = root.atPointer(instancePath);
  const mistake = (at: Place, wanted: string): string =>
    `${at.parent ? at.label : "The whole"} ${at.exists ? `is ${describeValue(at.value!)}` : "is missing"}. Write ${wanted}.`;

  if (keyword === "additionalProperties") {
    const known = Object.keys(parentSchema!.properties as object);
    return describeUnknown(place.key === "rules" ? "rule" : "setting", params.additionalProperty as string, known);
  }
  if (keyword === "enum") {
    const allowed = params.allowedValues as string[];
    const isClient = place.parent!.key === "require" && place.hasText();
    return isClient
      ? describeUnknown("client", place.value, allowed)
      : mistake(place, series(allowed.map(quote), "or"));
  }
  if (keyword === "required" || keyword === "minItems")
    return mistake(
      keyword === "required" ? place.at("files") : place,
      'a list with at least one glob, such as ["old/**"]',
    );
  return mistake(place, KINDS_IN_WORDS[params.type as string] ?? "a string that is not empty");
}

/** Validates only the policy's keys, since a library caller's options hold others too. */
export function assertPolicy({ rules, require, allowFields, harmlessFields }: Policy): void {
  if (rules ?? require ?? allowFields ?? harmlessFields) assertConfig({ rules, require, allowFields, harmlessFields });
}
