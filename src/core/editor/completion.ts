import { Place } from "../json/place.ts";
import type { Span } from "../json/span.ts";
import type { Step } from "../json/value.ts";
import { type Field, type FieldType, isList, specAt } from "../spec/tables.ts";
import { LEGACY, type SpecVersion, type Traits, traitsOf } from "../spec/versions.ts";
import { cursorAt } from "./cursor.ts";

export interface Completion {
  label: string;
  /** Text to put in place of `span`; $0 marks where the caret goes. */
  snippet: string;
  span: Span;
  /** Set when the completion adds this field. */
  field?: Field;
}

export function completionsAt(text: string, offset: number, pinned?: SpecVersion): Completion[] {
  const cursor = cursorAt(text, offset, pinned);
  if (!cursor) return [];
  const { location, value, versions } = cursor;
  const version = versions[0];
  const root = Place.root(value ?? null);
  const span = tokenAround(text, offset, location.previousNode);
  const rest = text.slice(span.end, span.end + 200);
  const comma = /^\s*["{[]/.test(rest) ? "," : "";
  const literal = (json: string): Completion => ({ label: json, snippet: escapeSnippet(json) + comma, span });

  if (!location.isAtPropertyKey) {
    const { field, type } = specAt(version, value, location.path);
    if (type === "boolean") return ["true", "false"].map(literal);
    const known = type === "string" ? (field?.values ?? field?.suggestions ?? []) : [];
    const choices = field?.name === "type" ? specTypes() : known;
    return choices.map((choice) => literal(JSON.stringify(choice)));
  }

  const path = location.path.slice(0, -1);
  const owner = root.atPath(path);
  const isFree = (name: string): boolean => name === location.path.at(-1) || !owner.at(name).exists;
  const key = (name: string, valueSnippet: string): Completion => {
    const quoted = escapeSnippet(JSON.stringify(name));
    return { label: name, snippet: /^\s*:/.test(rest) ? quoted : `${quoted}: ${valueSnippet}${comma}`, span };
  };

  const traits = traitsOf(version);
  if (namesSchemes(path, traits)) {
    const names = root.at("securitySchemes").members();
    return names
      .filter(({ name }) => isFree(name))
      .map(({ name }) => key(name, traits.wrapsRequirements ? '{ "list": [$0] }' : "[$0]"));
  }
  const fields = [...(specAt(version, value, path).table?.fields.values() ?? [])];
  return fields
    .filter(({ name }) => isFree(name))
    .map((field) => ({ ...key(field.name, emptyValue(field.type)), field }));
}

/** Every 0.3 scheme type, where the scheme's own table would offer only the one that it has now. */
const specTypes = (): string[] => specAt(LEGACY, undefined, ["securitySchemes", "", "type"]).field?.values ?? [];

function namesSchemes(path: Step[], { wrapsRequirements, requirementsField }: Traits): boolean {
  return wrapsRequirements ? path.at(-1) === "schemes" : path.at(-2) === requirementsField;
}

function emptyValue(type: FieldType): string {
  if (type === "string") return '"$0"';
  if (type === "boolean") return "${0:true}";
  return isList(type) ? "[$0]" : "{$0}";
}

const escapeSnippet = (text: string): string => text.replace(/[$\\}]/g, "\\$&");

/** The string or bare word being typed. */
function tokenAround(text: string, offset: number, node: { offset: number; length: number } | undefined): Span {
  if (node && node.offset <= offset && offset <= node.offset + node.length) {
    return { start: node.offset, end: node.offset + node.length };
  }
  let start = offset;
  while (/\w/.test(text[start - 1] ?? "")) start--;
  return { start, end: offset };
}
