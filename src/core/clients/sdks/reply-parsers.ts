// What the parsers that several SDKs share let through in a reply.
import { ENVELOPE, RESULT, type Tolerance } from "../reply-flaws.ts";

const ID = `${ENVELOPE}.id`;
const VERSION = `${ENVELOPE}.jsonrpc`;

/** For a client that looks only at `result` and `error`. */
export const UNCHECKED_ENVELOPE: Tolerance = {
  kinds: ["missing-field", "wrong-type", "null-value", "unknown-enum", "wrong-id", "misspelt-field", "duplicate-field"],
  at: [ID, VERSION],
};

export const NULL_ERROR: Tolerance = { kinds: ["null-value"], at: [`${ENVELOPE}.error`] };

/** The `fromJSON` functions that ts-proto generates coerce a scalar, skip what is no list, and keep a oneof's first member. */
export const TS_PROTO: Tolerance[] = [
  "proto-name",
  "enum-number",
  "zoneless-time",
  "malformed-time",
  "malformed-base64",
  { kinds: ["unknown-field", "misspelt-field", "duplicate-field", "empty-value"] },
  { kinds: ["null-value"], ifHarmless: true },
  {
    kinds: ["missing-field", "null-value", "wrong-type"],
    expected: ["string", "boolean", "object", "timestamp", "list"],
    notAt: [ENVELOPE],
  },
  { kinds: ["several-members"], notAt: [RESULT], keepsValue: true },
];

/** The pydantic models of 0.3 ignore unknown fields, take snake_case, and give each `kind` a default. */
export const PYDANTIC_0_3: Tolerance[] = [
  { form: "0.3", kinds: ["unknown-field", "misspelt-field"] },
  { form: "0.3", kinds: ["proto-name", "duplicate-field", "several-members"], keepsValue: true },
  { form: "0.3", kinds: ["untagged"], notAt: [RESULT, "Part"] },
  { form: "0.3", kinds: ["null-value"], ifHarmless: true },
];
