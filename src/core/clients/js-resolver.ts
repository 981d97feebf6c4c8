// The card resolver that both JS releases share. It takes the JSON as it is, unless the card's security looks like
// protobuf JSON; then it builds a model, reads snake_case and coerces every value.
import type { Card } from "../card/card.ts";
import { type Scheme, schemeTable } from "../card/schemes.ts";
import type { StructureFault } from "../card/structure.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { LEGACY } from "../spec/versions.ts";
import { type Candidate, type Choice, type FindField, MOST_DROPS, type Reading, type Remark } from "./client.ts";
import { perCard } from "./per-card.ts";
import { mistyped } from "./refusals.ts";
import { CAMEL_OR_SNAKE, EXACT } from "./spelling.ts";

export const JS_TRANSPORTS = { bindings: ["JSONRPC", "HTTP+JSON"], ignoresCase: true };

export function resolve(card: Card): Pick<Reading, "buildsModel" | "field" | "misreadings"> {
  const buildsModel = looksLikeProtobuf(card);
  return { buildsModel, field: (buildsModel ? CAMEL_OR_SNAKE : EXACT).field, misreadings: () => falseAsText(card) };
}

/** It looks only at the first scheme and the first requirement. */
const looksLikeProtobuf = perCard(({ root }) => {
  const isWrapped = (owner: unknown): boolean =>
    isObject(owner) && Array.isArray(owner.security) && isObject(owner.security[0]) && "schemes" in owner.security[0];
  const { securitySchemes, skills } = root.value as JsonObject;
  const [first] = typeof securitySchemes === "object" ? Object.values(securitySchemes ?? {}) : [];
  const isUntyped = typeof first === "object" && first !== null && !("type" in first);
  return isUntyped || isWrapped(root.value) || (Array.isArray(skills) && skills.some(isWrapped));
});

/** The one fault that coercion does not get past. */
export const isNullObject = ({ place, field, type }: StructureFault): boolean =>
  place.value === null && type !== field.type && typeof type === "object";

export const stoppedByFault = (fault: StructureFault | undefined): Remark | undefined =>
  fault && mistyped(fault.place, fault.type);

/** Whether no required field of a scheme is lost to a spelling that the client does not accept. */
export function keepsRequiredFields({ place, form }: Scheme, field: FindField): boolean {
  if (!form) return false;
  const misnamed = place.spellings.get(form.body.value as JsonObject)?.keys();
  if (!misnamed) return true;
  const isRequired = (name: string): boolean =>
    schemeTable(LEGACY, form.kind).fields.get(name === "location" ? "in" : name)?.required === true;
  return [...misnamed].every((name) => !isRequired(name) || field(form.body, name).isSet);
}

/** Without a model, nothing fills in a missing binding before the client reads it. */
export function throwOnMissingBinding(candidates: Candidate[]): Choice | undefined {
  const nameless = candidates.find(({ binding, bindingName }) => bindingName === undefined && binding.value !== "");
  if (!nameless) return undefined;
  return {
    obstacle: {
      at: nameless.binding,
      message: `It throws on ${nameless.place.label}, in which it finds no binding.`,
      remedy: "Name the binding of every interface.",
    },
  };
}

function falseAsText({ faults }: Card): Remark[] {
  const remarks: Remark[] = [];
  faults.each("type", ({ type, place }) => {
    if (type !== "boolean" || place.value !== "false" || remarks.length === MOST_DROPS) return;
    remarks.push({
      at: place,
      message: `It takes the string in ${place.label} for true.`,
      remedy: "Write `false` without quotes.",
    });
  });
  return remarks;
}
