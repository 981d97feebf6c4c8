// How far one client's parser gets with a card.
import type { Card } from "../card/card.ts";
import { snakeCase } from "../card/names.ts";
import { type Scheme, schemeTable, WRAPPERS, wrappersOf } from "../card/schemes.ts";
import type { StructureFault } from "../card/structure.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import type { Place } from "../json/place.ts";
import type { Client } from "./table.ts";

/** A sentence about a client, and the place in the card that causes it. */
export interface Remark {
  message: string;
  at?: Place;
}

/** The JS clients' test for protobuf JSON looks only at the first scheme and the first requirement. */
export function looksLikeProtobuf({ root }: Card): boolean {
  const isWrapped = (owner: unknown): boolean =>
    isObject(owner) && Array.isArray(owner.security) && isObject(owner.security[0]) && "schemes" in owner.security[0];
  const { securitySchemes, skills } = root.value as JsonObject;
  const [first] = typeof securitySchemes === "object" ? Object.values(securitySchemes ?? {}) : [];
  const isUntyped = typeof first === "object" && first !== null && !("type" in first);
  return isUntyped || isWrapped(root.value) || (Array.isArray(skills) && skills.some(isWrapped));
}

export class Reading {
  /** Whether the client parses the card into a model, which reads snake_case, and does not just take the JSON. */
  readonly parses: boolean;

  constructor(
    readonly client: Client,
    readonly card: Card,
  ) {
    this.parses = client.parser !== "guessing" || looksLikeProtobuf(card);
  }

  field(owner: Place, name: string): Place {
    const exact = owner.at(name);
    if (exact.isSet || !this.parses) return exact;
    // `in` is a Python keyword, so the model calls that field `in_`.
    const snake = owner.at(name === "in" && this.client.parser === "pydantic" ? "in_" : snakeCase(name));
    return snake.isSet ? snake : exact;
  }

  /** Whether the client learns what kind of scheme this is, and loses no required field to a misspelling. */
  understands({ place, form }: Scheme): boolean {
    const { parser, reads } = this.client;
    if (!form) return false;
    const spellings = [...(place.spellings.get(form.body.value as JsonObject) ?? [])];
    const isNeeded = (name: string): boolean =>
      schemeTable("0.3", form.kind).fields.get(name === "location" ? "in" : name)?.required === true;
    if (spellings.some(([name]) => isNeeded(name) && !this.field(form.body, name).isSet)) return false;
    const isTyped = place.at("type").value === form.kind;
    const isWrapped = this.field(place, WRAPPERS[form.kind]).isSet;
    if (parser === "guessing") return this.parses ? isWrapped : isTyped && reads === "0.3";
    return isTyped || (parser === "protobuf" ? isWrapped : form.shape === "bare");
  }

  /** Why the parser throws, if it does. */
  refusal(): Remark | undefined {
    const { client, card } = this;
    const older = card.layout === "hybrid" && client.reads === "0.3";
    const fault = (older ? card.olderFaults : card.faults).find((candidate) => this.stopsAt(candidate));
    if (fault)
      return {
        at: fault.place,
        message: `Its parser stops at ${fault.place.label}, which is ${fault.kind === "missing" ? "missing" : "not what it expects"}.`,
      };
    const scheme = card.schemes.find((candidate) => this.stopsAtScheme(candidate));
    if (scheme) return { at: scheme.place, message: `Its parser stops at the shape of ${scheme.place.label}.` };
    const security = card.root.at("security");
    const convertsWrapped =
      client.convertsOlder && security.at(0).at("schemes").isSet && !card.root.at("securityRequirements").exists;
    return convertsWrapped
      ? { at: security, message: "It takes `security` for 0.3's, and stops at its 1.0 shape." }
      : undefined;
  }

  private stopsAt({ kind, place, field, type }: StructureFault): boolean {
    const isNullEntry = place.value === null && type !== field.type;
    switch (this.client.parser) {
      case "guessing":
        return this.parses && isNullEntry && typeof type === "object";
      case "protobuf": {
        if (place.value === null) return isNullEntry || field.name === "skills";
        const isSkipped = field.name === "schemes" || place.isWithin(this.card.skipped);
        return kind === "type" && !isSkipped;
      }
      case "pydantic": {
        const isImplied =
          field.default !== undefined || field.name === "type" || this.field(place.parent!, field.name).exists;
        const isCoerced = type === "boolean" && /^"?(true|false|yes|no|[01])"?$/i.test(JSON.stringify(place.value));
        return kind === "missing" ? !isImplied : kind === "value" || (kind === "type" && !isCoerced);
      }
    }
  }

  private stopsAtScheme(scheme: Scheme): boolean {
    const { parser, reads } = this.client;
    if (parser === "protobuf") return wrappersOf(scheme.place).length > 1 || scheme.flows.length > 1;
    if (parser !== "guessing" || reads === "1.0" || !this.parses) return false;
    const hasKnownFlow = scheme.flows.some(
      ({ name, place }) => name !== "deviceCode" && place.key === this.field(place.parent!, name).key,
    );
    return !this.understands(scheme) || (scheme.form!.kind === "oauth2" && !hasKnownFlow);
  }
}
