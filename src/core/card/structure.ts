// Holds a card against the field tables. A test shows that this finds what Ajv finds with the published schemas,
// apart from their `oneOf`, which the security rules judge.
// Ajv itself builds every error with its whole path before it returns, which on a very faulty card takes gigabytes.
import { fullFormats } from "ajv-formats/dist/formats.js";
import { isPlainAddress } from "../hosts.ts";
import type { Place } from "../json/place.ts";
import { isOfKind, type Json, type JsonObject, type Step } from "../json/value.ts";
import { once } from "../once.ts";
import { type Field, type FieldType, type Shape, type Table, tableNamed, variantOf } from "../spec/tables.ts";
import { type SpecVersion, traitsOf } from "../spec/versions.ts";

export interface StructureFault {
  kind: "missing" | "type" | "null" | "empty" | "value" | "uri";
  place: Place;
  /** The field at or around the place. */
  field: Field;
  /** What belongs at the place. */
  type: FieldType;
}

type FaultTest = (fault: StructureFault) => boolean;
/** Offers each fault in turn, and stops at the first that passes the test. */
type FaultSearch = (test: FaultTest) => StructureFault | undefined;

const isUri = (text: string): boolean => isPlainAddress(text) || (fullFormats.uri as (text: string) => boolean)(text);

export function searchFaults(root: Place, version: SpecVersion, test: FaultTest): StructureFault | undefined {
  const { followsProtoJson } = traitsOf(version);

  function offer(
    kind: StructureFault["kind"],
    place: Place,
    field: Field,
    type: FieldType,
  ): StructureFault | undefined {
    const fault = { kind, place, field, type };
    return test(fault) ? fault : undefined;
  }

  function inObject(place: Place, table: Table): StructureFault | undefined {
    const object = place.value as JsonObject;
    const { fields, required } = variantOf(table, object);
    for (const field of required) {
      const found = !(field.name in object) && offer("missing", place.at(field.name), field, field.type);
      if (found) return found;
    }
    for (const key in object) {
      const field = fields.get(key);
      const found = field && inMember(place, key, object[key]!, field, field.shape);
      if (found) return found;
    }
    return undefined;
  }

  function inMember(parent: Place, key: Step, value: Json, field: Field, shape: Shape): StructureFault | undefined {
    const kind = faultOf(value, field, shape, followsProtoJson);
    if (kind) return offer(kind, parent.at(key), field, shape.type);
    if (shape.table) return inObject(parent.holding(key, value), shape.table);
    return shape.entry && inEntries(parent.holding(key, value), field, shape.entry);
  }

  function inEntries(place: Place, field: Field, shape: Shape): StructureFault | undefined {
    const { value } = place;
    let found: StructureFault | undefined;
    if (Array.isArray(value)) {
      for (let index = 0; !found && index < value.length; index++)
        found = inMember(place, index, value[index]!, field, shape);
    } else {
      for (const key in value as JsonObject) found ??= inMember(place, key, (value as JsonObject)[key]!, field, shape);
    }
    return found;
  }

  return inObject(root, tableNamed(version, "AgentCard"));
}

function faultOf(value: Json, field: Field, shape: Shape, emptyIsAbsent: boolean): StructureFault["kind"] | undefined {
  const isWholeField = shape === field.shape;
  if (!isOfKind(value, shape.kind)) return value === null && isWholeField && !field.required ? "null" : "type";
  if (!isWholeField) return undefined;
  if (field.values) return field.values.includes(value as string) ? undefined : "value";
  if (value === "" || (shape.kind === "array" && (value as Json[]).length === 0))
    return field.required && emptyIsAbsent ? "empty" : undefined;
  const isAddress = field.format === "link" || field.format === "authUrl";
  return isAddress && !isUri(value as string) ? "uri" : undefined;
}

const MOST_KEPT_ALIKE = 1000;

interface Sample {
  faults: StructureFault[];
  /** The kinds of which some faults were left out. */
  incomplete: Set<StructureFault["kind"]>;
}

/** A card's faults. It can have millions, so only the first thousand of each kind in each field are kept. */
export class Faults {
  private readonly sample = once(() => sampleOf(this.search));

  constructor(private readonly search: FaultSearch) {}

  /** Only so many of the first, for a caller that need not know the rest. */
  upTo(most: number): Faults {
    return new Faults((test) => {
      let seen = 0;
      const last = this.search((fault) => ++seen > most || test(fault));
      return seen > most ? undefined : last;
    });
  }

  /** Searches those that are kept. */
  find(test: FaultTest): StructureFault | undefined {
    return this.sample().faults.find(test);
  }

  /** Visits every fault of one kind, with another walk over the card if need be. */
  each(kind: StructureFault["kind"], visit: (fault: StructureFault) => void): void {
    const { faults, incomplete } = this.sample();
    if (faults.length === 0) return;
    const offer: FaultTest = (fault) => {
      if (fault.kind === kind) visit(fault);
      return false;
    };
    if (incomplete.has(kind)) this.search(offer);
    else faults.forEach(offer);
  }
}

function sampleOf(search: FaultSearch): Sample {
  const sample: Sample = { faults: [], incomplete: new Set() };
  const counts = new Map<Field, Partial<Record<StructureFault["kind"], number>>>();
  search((fault) => {
    const { kind, field } = fault;
    const byKind = counts.get(field) ?? counts.set(field, {}).get(field)!;
    byKind[kind] = (byKind[kind] ?? 0) + 1;
    if (byKind[kind] <= MOST_KEPT_ALIKE) sample.faults.push(fault);
    else sample.incomplete.add(kind);
    return false;
  });
  return sample;
}
