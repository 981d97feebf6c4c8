import { faultsOfKind } from "../../../card/card.ts";
import type { StructureFault } from "../../../card/structure.ts";
import { splitAtCommas } from "../../../common/words.ts";
import { type Fix, replaceWith, set } from "../../../fixes/fix.ts";
import { guessField } from "../../../fixes/guesses/fields.ts";
import { firstText, isVacant, membersNamed } from "../../../fixes/guesses/parts.ts";
import { guessShape, isKeyedByName } from "../../../fixes/guesses/shapes.ts";
import type { Place } from "../../../json/place.ts";
import type { Draft } from "../../../json/render.ts";
import { describeValue, isObject } from "../../../json/value.ts";
import { scopesInText } from "../../../security/sign-in.ts";
import { isList, isRef } from "../../../spec/tables.ts";
import { parseVersion } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";
import { whatBelongs } from "./what-belongs.ts";

export const wrongType: Rule<"card"> = {
  id: "wrong-type",
  needs: "card",
  severity: "error",
  summary: "A value has the wrong JSON type.",
  why: 'Strict clients refuse the card, and lenient ones guess. The JS SDK reads the string "false" as true, and drops a list that is not a list without a word.',
  fixes: "safe",
  bad: { card: { capabilities: { streaming: "false" } } },
  good: { card: { capabilities: { streaming: false } } },
  check({ card }, report) {
    for (const fault of faultsOfKind(card, "type")) {
      const { place, field, type } = fault;
      const consequence =
        type === "boolean" && place.hasText()
          ? "The JS SDK reads any such string as true"
          : "Clients refuse or misread it";
      report({
        at: place,
        message: `${place.label} is ${describeValue(place.value!)}. ${consequence}; write ${whatBelongs(fault)}.`,
        fix: () =>
          fixOf(fault) ??
          guessShape(card, fault) ??
          (isUnfilled(fault) ? guessField(card, place, field.table.name, field.name) : undefined),
      });
    }
  },
};

/** A null or a blank in a required field says no more than its absence would. */
const isUnfilled = ({ place, field, type }: StructureFault): boolean =>
  Boolean(field.required) && type === field.type && isVacant(place);

/** A flow's scopes, from a text or a list of them. A scope that the card does not describe gets an empty description. */
function scopesByName(place: Place): Record<string, Draft> | undefined {
  const entries = place.hasText()
    ? scopesInText(place.value).map((name) => [name, ""] as const)
    : place.items().map((item) => {
        const name = item.text ?? firstText(membersNamed(item, ["name", "scope", "id"]));
        return [name, item.at("description").text ?? ""] as const;
      });
  return entries.length > 0 && entries.every(([name]) => name) ? Object.fromEntries(entries) : undefined;
}

function fixOf({ place, field, type }: StructureFault): Fix | undefined {
  const { value } = place;
  const rewrite = (title: string, draft: Draft, isSuggested = false): Fix => ({
    title,
    changes: [set(place, draft)],
    isSuggested,
  });

  if (type === "boolean" && (typeof value === "string" || typeof value === "number")) {
    if (/^(true|yes|1)$/i.test(String(value))) return replaceWith(place, true);
    if (/^(false|no|0)$/i.test(String(value))) return replaceWith(place, false);
  }
  if (type === "string" && typeof value === "number") {
    if (field.name !== "protocolVersion") return { title: "Put it in quotes", changes: [{ kind: "quote", at: place }] };
    const version = parseVersion(value);
    return version && replaceWith(place, version.majorMinor);
  }
  if (isList(type) && type.list === "string" && place.hasText()) {
    if (field.name === "list" || field.name === "security") return rewrite("Make it a list", scopesInText(place.value));
    // Commas separate tags, media types and scopes, but an example sentence may contain one.
    return rewrite("Make it a list", field.name === "examples" ? [place.value] : splitAtCommas(place.value));
  }
  if (isList(type) && isRef(type.list) && isObject(value) && Object.keys(value).length > 0) {
    return isKeyedByName(place, type.list.ref) ? undefined : rewrite("Put it in a list", [place]);
  }
  if (Array.isArray(value) && value.length === 0 && typeof type === "object" && !isList(type)) {
    return rewrite("Change to {}", {});
  }
  if (field.name === "scopes" && type === field.type) {
    const scopes = scopesByName(place);
    return scopes && rewrite("Make it an object, with a key for each scope", scopes);
  }
  if (isRef(type) && type.ref === "AgentCapabilities" && Array.isArray(value)) {
    const flags = place.texts.filter((name) => name === "streaming" || name === "pushNotifications");
    if (flags.length < value.length) return undefined;
    return rewrite("Turn the list into flags", Object.fromEntries(flags.map((flag) => [flag, true])));
  }
  return undefined;
}
