// The texts that a card's signature may have been made over.
import canonicalize from "canonicalize";
import type { Card } from "../card/card.ts";
import type { Json } from "../json/value.ts";
import type { SignatureForm } from "../report.ts";
import type { Field } from "../spec/tables.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import { isProtobufDefault, project, type Projection } from "./projection.ts";
import { pythonJson } from "./python-json.ts";

export interface Payload {
  /** Every form that comes out as this text. */
  forms: [SignatureForm, ...SignatureForm[]];
  text: string;
  uncovered: string[];
}

/** Undefined for what RFC 8785 refuses: half a surrogate pair, or a number too large to hold. */
function jcs(value: Json): string | undefined {
  try {
    return canonicalize(value);
  } catch {
    return undefined;
  }
}

/** Pydantic leaves out a field that equals its model's default, and a scheme's type always does. */
const isPydanticDefault = ({ name, default: usual, required, type }: Field, value: Json): boolean =>
  name === "type" || value === usual || (!required && typeof type === "object" && JSON.stringify(value).length === 2);

/** Each distinct text, in the order in which they are tried. */
export function payloadsOf({ root, version }: Pick<Card, "root" | "version">): Payload[] {
  const spec: Projection = { version, isDefault: isProtobufDefault };
  const sdk: Projection = { version: CURRENT, isDefault: isProtobufDefault, isSdk: true };
  const pydantic: Projection = { version: LEGACY, isDefault: isPydanticDefault, isSdk: true };
  const forms: [SignatureForm, Projection, (value: Json) => string | undefined][] = [
    ["spec", { ...spec, keepsUnknown: true }, jcs],
    ["spec", spec, jcs],
    ["sdk", sdk, jcs],
    ["python-1.1", sdk, (value) => pythonJson(value, "floats")],
    ["python-0.3", pydantic, (value) => pythonJson(value, "integers kept")],
    ["python-0.3", pydantic, (value) => pythonJson(value, "floats")],
  ];
  const byText = new Map<string, Payload>();
  for (const [form, projection, write] of forms) {
    const { value, uncovered } = project(root, projection);
    const text = write(value);
    if (text === undefined) continue;
    if (byText.has(text)) byText.get(text)!.forms.push(form);
    else byText.set(text, { forms: [form], text, uncovered });
  }
  return [...byText.values()];
}
