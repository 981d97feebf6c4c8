// Holds a reply to its JSON Schema. Ajv judges one object or entry at a time, and the tables lead from one to the next.
import type { ErrorObject } from "ajv";
import { VALIDATORS } from "../../../../schemas/compiled/reply.js";
import type { ReplyForm, ReplyRow, ReplyTable, ReplyType } from "../../../../schemas/replies/table.ts";
import { REPLY_TABLES } from "../../../../schemas/replies/tables.ts";
import { code } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import { isObject, type Json, type JsonObject, kindOf } from "../../json/value.ts";
import { fold, snakeCase } from "../../spec/spelling.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Target } from "../evidence.ts";
import { describeFault, type Fault } from "./fault-wording.ts";
import type { Flaws, ValueType } from "./flaws.ts";

export function replyFormOf({ version, binding }: Pick<Target, "version" | "binding">): ReplyForm {
  if (traitsOf(version).followsProtoJson) return "1.0";
  return binding === "JSONRPC" ? "0.3" : "0.3-protojson";
}

/** A value, and what the tables say belongs there. */
interface Slot {
  place: Place;
  field: string;
  type: ReplyType;
  /** Every field on the way to the value carries the answer. */
  carriesAnswer: boolean;
  isOptional?: boolean;
}

/** An object, whose `field` is the name of its table. */
interface Owner extends Slot {
  table: ReplyTable;
}

type FaultKind = Fault["kind"];

const KIND_BY_KEYWORD: Record<string, FaultKind> = {
  type: "wrong-type",
  enum: "unknown-enum",
  not: "empty-value",
  minItems: "empty-value",
};

export class ReplySchema {
  private readonly form: ReplyForm;

  constructor(
    private readonly target: Target,
    private readonly flaws: Flaws,
  ) {
    this.form = replyFormOf(target);
  }

  /** Notes every fault of a value that should follow this table. */
  judge(place: Place, table: "JSONRPCResponse" | "StreamResponse" | "Task"): void {
    const slot = { place, field: table, type: { ref: table }, carriesAnswer: table !== "JSONRPCResponse" };
    if (isObject(place.value)) this.inObject(slot, table);
    else this.note("wrong-type", slot, { holdsAnswer: true });
  }

  private errorsOf(name: string, value: Json): ErrorObject[] {
    const validate = VALIDATORS[`${this.form} ${name}`]!;
    return validate(value) ? [] : validate.errors!;
  }

  private inObject(slot: Slot, declared: string): void {
    const name = variantOf(REPLY_TABLES[this.form][declared]!, slot.place) ?? declared;
    const table = REPLY_TABLES[this.form][name]!;
    const owner = { ...slot, field: name, table };
    const written = slot.place.value as JsonObject;
    const errorsAsWritten = this.errorsOf(name, written);
    const strayKeys = errorsAsWritten.flatMap(({ params }) => (params.additionalProperty as string | undefined) ?? []);
    const { keyByField, unknownKeys } = this.matchKeys(owner, strayKeys);
    // Most parsers read a field under its proto name, so that value is judged too.
    const object = Object.fromEntries([...keyByField].map(([field, key]) => [field, written[key]!]));
    const errors = strayKeys.length > 0 ? this.errorsOf(name, object) : errorsAsWritten;
    const errorAt = (field: string): ErrorObject | undefined =>
      errors.find(({ instancePath }) => instancePath === `/${field}`);
    // An object that lacks its content probably has that content under an unknown key.
    const carriers = Object.keys(table.fields).filter((field) => table.fields[field]!.carriesAnswer);
    const lacks = (field: string): boolean => !(field in object) || errorAt(field) !== undefined;
    const hidingKey =
      slot.carriesAnswer && name !== "TaskStatus" ? unknownKeys.find((key) => holdsContent(written, key)) : undefined;
    const hidesAnswer = hidingKey !== undefined && carriers.every(lacks);
    if (hidingKey !== undefined && !hidesAnswer && carriers.every((field) => lacks(field) || isBlank(object[field])))
      this.flaws.note("hidden-answer", `${slot.place.label} is empty but for the unknown field ${code(hidingKey)}`);
    // Without a `kind` that names a table, nothing in a union can be read.
    const hidesVariant =
      table.variants !== undefined &&
      slot.carriesAnswer &&
      Object.keys(written).some((key) => holdsContent(written, key));

    for (const { keyword, params } of errors) {
      if (keyword !== "required") continue;
      const missing = slotIn(owner, params.missingProperty as string);
      const holdsAnswer = hidesVariant || (missing.carriesAnswer && hidesAnswer);
      this.note(missing.place.key === "kind" ? "untagged" : "missing-field", missing, { holdsAnswer });
    }
    const oneOf = table.oneOf && this.errorsOf(`${name} oneOf`, object).at(-1);
    if (oneOf?.params.passingSchemas)
      this.note("several-members", owner, { names: table.oneOf!.filter((field) => object[field] != null) });
    else if (oneOf) this.note("no-member", owner, { names: table.oneOf, holdsAnswer: hidesAnswer });
    for (const [field, key] of keyByField) {
      const [member, error] = [slotIn(owner, field, key), errorAt(field)];
      if (error && (hidesVariant || (hidesAnswer && member.carriesAnswer)))
        this.note(this.kindOfError(error, member), member, { holdsAnswer: true });
      else this.inValue(member, error);
    }
    // Where the content is optional, the unknown key is the only sign that the answer is hidden.
    const holdsAnswer =
      hidesAnswer && !oneOf && !Object.values(table.fields).some((row) => row.carriesAnswer && row.required);
    for (const key of unknownKeys)
      this.note("unknown-field", { ...owner, place: slot.place.at(key) }, { holdsAnswer, isHarmless: !holdsAnswer });
  }

  /** Finds the key under which each field is written, and notes the keys that spell a field in another way. */
  private matchKeys(owner: Owner, strayKeys: string[]): { keyByField: Map<string, string>; unknownKeys: string[] } {
    const present = Object.keys(owner.table.fields).filter((field) => owner.place.at(field).exists);
    const keyByField = new Map(present.map((field) => [field, field]));
    const unknownKeys: string[] = [];
    for (const key of strayKeys) {
      const [field, row] = fieldSpeltAs(key, owner.table) ?? [];
      if (field === undefined || !row) {
        unknownKeys.push(key);
        continue;
      }
      const [slot, names] = [slotIn(owner, field, key), [field]];
      if (key !== (row.protoName ?? snakeCase(field))) this.note("misspelt-field", slot, { names });
      else if (keyByField.has(field)) {
        // A parser keeps one of the two, which loses nothing if they are equal.
        const differs = JSON.stringify(slot.place.value) !== JSON.stringify(owner.place.at(field).value);
        this.note("duplicate-field", slot, { names, holdsAnswer: slot.carriesAnswer && differs });
      } else {
        this.note("proto-name", slot, { names, isHarmless: this.form === "0.3-protojson" });
        keyByField.set(field, key);
      }
    }
    return { keyByField, unknownKeys };
  }

  private inValue(slot: Slot, error: ErrorObject | undefined): void {
    const { place, type } = slot;
    if (error) return this.note(this.kindOfError(error, slot), slot);
    if (typeof type === "string" || "values" in type) return;
    if ("ref" in type) return this.inObject(slot, type.ref);
    const field = `${slot.field}[]`;
    for (const entry of place.items()) {
      const [entryError] = this.errorsOf(field, entry.value!);
      this.inValue({ place: entry, field, type: type.list, carriesAnswer: slot.carriesAnswer }, entryError);
    }
  }

  private kindOfError({ keyword }: ErrorObject, { place, type }: Slot): FaultKind {
    if (place.value === null) return "null-value";
    if (this.form !== "0.3" && isEnumNumber(place.value, type)) return "enum-number";
    if (KIND_BY_KEYWORD[keyword]) return KIND_BY_KEYWORD[keyword];
    if (type === "base64") return "malformed-base64";
    const withZone = this.errorsOf("TaskStatus", { timestamp: `${place.text}Z` });
    return withZone.some(({ instancePath }) => instancePath === "/timestamp") ? "malformed-time" : "zoneless-time";
  }

  private note(
    kind: FaultKind,
    { place, field, type, carriesAnswer, isOptional = false }: Slot,
    known: Pick<Fault, "names"> & { holdsAnswer?: boolean; isHarmless?: boolean } = {},
  ): void {
    // Over gRPC the wire has no names or types to get wrong. What is judged here is only the codec's rendering.
    if (this.target.binding === "GRPC" && kind !== "missing-field" && field !== "StreamResponse") return;
    const { value } = place;
    const {
      names = typeof type === "object" && "values" in type ? type.values : [],
      holdsAnswer = carriesAnswer && mayHoldAnswer(value, type),
      isHarmless = kind === "null-value" && isOptional,
    } = known;
    const expected = valueTypeOf(type);
    const found = value === undefined ? undefined : kindOf(value);
    this.flaws.noteFault(kind, { form: this.form, field, expected, found, holdsAnswer, isHarmless }, () =>
      describeFault({ kind, place, expected, names, isInEnvelope: field.startsWith("JSONRPC") }, this.target.version),
    );
  }
}

function variantOf({ variants = [] }: ReplyTable, object: Place): string | undefined {
  const tagged = variants.find(({ kind }) => kind === object.at("kind").value);
  return (tagged ?? variants.find(({ mark }) => object.at(mark).isSet))?.table;
}

function slotIn(owner: Owner, field: string, key = field): Slot {
  const { type, required, carriesAnswer = false } = owner.table.fields[field]!;
  return {
    place: owner.place.at(key),
    field: `${owner.field}.${field}`,
    type,
    carriesAnswer: owner.carriesAnswer && carriesAnswer,
    // JSON-RPC forbids `error` beside a result, even as null.
    isOptional: !required && owner.field !== "JSONRPCResponse",
  };
}

/** Protobuf numbers an enum's specified values from 1. */
function isEnumNumber(value: Json | undefined, type: ReplyType): boolean {
  if (typeof value !== "number" || typeof type === "string" || !("values" in type) || type.values.length === 1)
    return false;
  const specified = type.values.filter((name) => !name.endsWith("UNSPECIFIED"));
  return Number.isInteger(value) && value >= 1 && value <= specified.length;
}

/** A status holds some of the answer only if it has a message. */
function mayHoldAnswer(value: Json | undefined, type: ReplyType): boolean {
  const isStatus = typeof type === "object" && "ref" in type && type.ref === "TaskStatus";
  return isFilled(value) && (!isStatus || /message|update/i.test(JSON.stringify(value)));
}

function fieldSpeltAs(key: string, { fields }: ReplyTable): [string, ReplyRow] | undefined {
  const folded = fold(key);
  return Object.entries(fields).find(([field, row]) => folded === field.toLowerCase() || key === row.protoName);
}

/** Whether the value is text, a list or an object, with something in it. */
function isFilled(value: Json | undefined): boolean {
  if (typeof value === "string" || Array.isArray(value)) return value.length > 0;
  return isObject(value) && Object.keys(value).length > 0;
}

const isBlank = (value: Json | undefined): boolean => value === "" || (Array.isArray(value) && value.length === 0);

/** `kind` and `type` only say what the object is. */
const holdsContent = (object: JsonObject, key: string): boolean =>
  key !== "kind" && key !== "type" && isFilled(object[key]);

function valueTypeOf(type: ReplyType): ValueType {
  if (typeof type === "string") return type;
  if ("values" in type) return "enum";
  return "ref" in type ? "message" : "list";
}
