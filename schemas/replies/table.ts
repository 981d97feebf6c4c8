// The shape of the tables that describe an agent's replies.

/** How a reply is written. 0.3 has two forms: tagged objects in JSON-RPC, and protobuf's JSON in its other bindings. */
export type ReplyForm = "1.0" | "0.3" | "0.3-protojson";

/** "object" is a free-form object and "any" is any JSON value. `ref` names another table of the same form. */
export type ReplyType =
  | "string"
  | "boolean"
  | "object"
  | "any"
  | "timestamp"
  | "base64"
  | "requestId"
  | { values: string[] }
  | { ref: string }
  | { list: ReplyType };

export interface ReplyRow {
  type: ReplyType;
  required?: true;
  nonEmpty?: true;
  /** The agent's answer reaches a caller through this field. */
  carriesAnswer?: true;
  /** The field's name in the .proto file, where that is not its JSON name in snake_case. */
  protoName?: string;
}

export interface ReplyTable {
  description: string;
  fields: Record<string, ReplyRow>;
  /** Exactly one of these fields must be set. */
  oneOf?: string[];
  /** The object follows one of these tables, chosen by its `kind`. Without a `kind`, the first `mark` field that is set chooses. */
  variants?: { kind: string; table: string; mark: string }[];
}

export type ReplyTables = Record<string, ReplyTable>;

export const ref = (name: string): ReplyType => ({ ref: name });
export const listOf = (item: ReplyType): ReplyType => ({ list: item });

export const STRING: ReplyRow = { type: "string" };
export const STRINGS: ReplyRow = { type: listOf("string") };
export const BOOLEAN: ReplyRow = { type: "boolean" };
export const METADATA: ReplyRow = { type: "object" };

export const JSON_RPC_RESPONSE: ReplyTable = {
  description: "The envelope of a successful JSON-RPC reply or event.",
  fields: {
    jsonrpc: { type: { values: ["2.0"] }, required: true },
    id: { type: "requestId", required: true },
    result: { type: "any", required: true },
    error: { type: "object" },
  },
};
