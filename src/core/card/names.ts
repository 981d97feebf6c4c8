// Works out which field a key was meant to be.
import { type Json, type JsonObject, kindOf } from "../json/value.ts";
import { fold, isWithinEdits } from "../spec/spelling.ts";
import { type Field, kindOfType, type Shape, type Table, tableNamed } from "../spec/tables.ts";
import { CURRENT, traitsOf } from "../spec/versions.ts";

/** Other words that people and frameworks use for a field, folded, by table. */
const SYNONYMS: Record<string, Record<string, string[]>> = {
  AgentCard: {
    supportedInterfaces: ["interfaces"],
    defaultInputModes: ["inputmodes"],
    defaultOutputModes: ["outputmodes"],
    documentationUrl: ["documentation", "docsurl", "docurl"],
    iconUrl: ["icon"],
  },
  AgentProvider: { organization: ["name", "org", "company"], url: ["website", "homepage"] },
  AgentInterface: {
    protocolBinding: ["transport", "binding", "protocol"],
    transport: ["protocolbinding", "binding", "protocol"],
    protocolVersion: ["version"],
    url: ["endpoint", "baseurl"],
  },
  AgentCapabilities: { extendedAgentCard: ["supportsextendedagentcard", "supportsauthenticatedextendedcard"] },
  AgentExtension: { uri: ["url"], params: ["parameters"] },
  AgentSkill: { id: ["skillid"], inputModes: ["defaultinputmodes"], outputModes: ["defaultoutputmodes"] },
  APIKeySecurityScheme: { location: ["in"], in: ["location"] },
  SecurityScheme: { mtlsSecurityScheme: ["mutualtlssecurityscheme"] },
  OAuthFlows: {
    authorizationCode: ["authorizationcodeflow"],
    clientCredentials: ["clientcredentialsflow"],
    deviceCode: ["devicecodeflow"],
    implicit: ["implicitflow"],
    password: ["passwordflow"],
  },
  StringList: { list: ["scopes", "values"] },
};

export type Meaning =
  /** The field's own name in another case or with other separators. */
  | { kind: "respelt"; field: Field }
  /** A typo or a synonym. */
  | { kind: "near-miss"; field: Field }
  | { kind: "other-version"; name: string }
  | { kind: "unknown" };

/** `isFree` says whether the object has no value for a field yet. */
export function meaningOf(key: string, value: Json, table: Table, isFree: (field: Field) => boolean): Meaning {
  // "x-version", "$schema" and "_id" are marked as private on purpose.
  if (/^(x[-_]|[^a-z\s])/i.test(key)) return { kind: "unknown" };
  const folded = fold(key);
  const fields = foldedFields(table);

  const respelt = fields.get(folded);
  if (!respelt?.required && isOwnListOfInterfaces(key, value)) return { kind: "unknown" };
  if (respelt) return { kind: "respelt", field: respelt };
  const otherName = traitsOf(table.version).otherVersionFields[table.name]?.find((name) => fold(name) === folded);
  if (otherName) return { kind: "other-version", name: otherName };

  for (const [name, field] of fields) {
    if (kindOfType(field.type) !== kindOf(value) || !isFree(field)) continue;
    // "icon": "🌊" is a vendor's own field, and not a misnamed address.
    if (field.format === "link" && !/^(https?|data):/.test(value as string)) continue;
    // Short names lie close to many words, so only a missing required field justifies a guess at one.
    const allowedTypos = name.length >= 12 ? 2 : name.length >= 6 || field.required ? 1 : 0;
    const isTypo = name.length > 2 && isWithinEdits(folded, name, allowedTypos);
    if (isTypo || SYNONYMS[table.name]?.[field.name]?.includes(folded)) return { kind: "near-miss", field };
  }
  return { kind: "unknown" };
}

/** Vendors list such things as "chat" and "cli" under a key like `supported_interfaces`. That list is not the spec's. */
export function isOwnListOfInterfaces(key: string, value: Json): boolean {
  if (!/^(supported|additional)interfaces$/.test(fold(key)) || /^(supported|additional)Interfaces$/.test(key))
    return false;
  const { shape } = tableNamed(CURRENT, "AgentCard").fields.get("supportedInterfaces")!;
  return !hasShape(value, shape) && !JSON.stringify(value).includes("://");
}

/** Whether a value is of the kind that belongs there, down to a list's items. Nulls and empty lists fit anything. */
export function hasShape(value: Json, { kind, entry, table }: Shape): boolean {
  if (value === null) return true;
  if (kindOf(value) !== kind) return false;
  if (entry) return Object.values(value as JsonObject).every((item) => hasShape(item, entry));
  if (!table || table.required.length === 0 || table.variants) return true;
  const isField = ([key, member]: [string, Json]): boolean =>
    meaningOf(key, member, table, () => true).kind !== "unknown";
  return Object.entries(value as JsonObject).some(isField);
}

const foldedByTable = new Map<Table, Map<string, Field>>();

function foldedFields(table: Table): Map<string, Field> {
  if (!foldedByTable.has(table)) {
    foldedByTable.set(table, new Map([...table.fields.values()].map((field) => [fold(field.name), field])));
  }
  return foldedByTable.get(table)!;
}
