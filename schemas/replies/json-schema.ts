import type { SchemaObject } from "ajv";
import { DRAFT, isSet, refer, when } from "../json-schema.ts";
import type { ReplyForm, ReplyRow, ReplyTable, ReplyType } from "./table.ts";
import { REPLY_TABLES } from "./tables.ts";

/** The schema that judges a result. It also refuses what is legal and stops some client: nulls and unknown fields. */
export function replySchema(form: ReplyForm): SchemaObject {
  const definitions = Object.entries(REPLY_TABLES[form]).map(([name, table]) => [name, objectSchema(table)]);
  return {
    $schema: DRAFT,
    title: `A2A ${form} reply, strict`,
    ...refer("StreamResponse"),
    definitions: Object.fromEntries(definitions),
  };
}

function objectSchema({ description, fields, oneOf, variants }: ReplyTable): SchemaObject {
  const rows = Object.entries(fields);
  const required = rows.filter(([, row]) => row.required).map(([name]) => name);
  const ofVariants = variants?.map(({ kind, table }) =>
    when({ required: ["kind"], properties: { kind: { const: kind } } }, refer(table)),
  );
  return {
    description,
    type: "object",
    ...(required.length > 0 && { required }),
    properties: Object.fromEntries(rows.map(([name, row]) => [name, fieldSchema(row)])),
    ...(ofVariants ? { allOf: ofVariants } : { additionalProperties: false }),
    ...(oneOf && { oneOf: oneOf.map(isSet) }),
  };
}

function fieldSchema({ type, nonEmpty }: ReplyRow): SchemaObject {
  return { ...typeSchema(type), ...(nonEmpty && (type === "string" ? { minLength: 1 } : { minItems: 1 })) };
}

const SCALARS: Record<Extract<ReplyType, string>, SchemaObject> = {
  string: { type: "string" },
  boolean: { type: "boolean" },
  object: { type: "object" },
  any: { type: ["object", "array", "string", "number", "boolean"] },
  requestId: { type: ["string", "integer", "null"] },
  // The pattern narrows RFC 3339 to what a protobuf Timestamp takes.
  timestamp: {
    type: "string",
    format: "date-time",
    pattern: "^(?!0000).{10}T.{6}[0-5]\\d(\\.\\d{1,9})?(Z|[+-]\\d\\d:\\d\\d)$",
  },
  // The standard alphabet, with padding, and with no stray bits in the last character.
  base64: {
    type: "string",
    pattern: `^(?:${"[A-Za-z0-9+/]".repeat(4)})*(?:[A-Za-z0-9+/][AQgw]==|[A-Za-z0-9+/]{2}[AEIMQUYcgkosw048]=)?$`,
  },
};

function typeSchema(type: ReplyType): SchemaObject {
  if (typeof type === "string") return SCALARS[type];
  if ("values" in type) return { type: "string", enum: type.values };
  return "ref" in type ? refer(type.ref) : { type: "array", items: typeSchema(type.list) };
}
