import { blankBom } from "../json/decode.ts";
import { applyEdits, type Span } from "../json/edits.ts";
import { exceedsCardSize } from "../common/limits.ts";
import { Place } from "../json/place.ts";
import type { Json, Step } from "../json/value.ts";
import { MINIMAL_CARDS } from "../spec/minimal-cards.ts";
import { type Field, type FieldType, isList, specAt, type Table } from "../spec/tables.ts";
import { SPEC_VERSIONS, type SpecVersion, type Traits, traitsOf } from "../spec/versions.ts";
import { type CardInProgress, readInProgress } from "./in-progress.ts";
import { wholeSchemesIn } from "./whole-schemes.ts";
import { type Slot, slotAt } from "./slot.ts";

interface Proposal {
  label: string;
  /** $0 marks where the caret goes. */
  snippet: string;
  /** Set when the completion adds this field. */
  field?: Field;
}

export interface Completion extends Proposal {
  /** What the snippet replaces. */
  span: Span;
  /** The offset before the span at which a missing comma must be inserted. */
  commaAt?: number;
}

/** Text to put at the caret so that the rest of the card parses. */
const PLACEHOLDERS = { member: '"": null', key: '""', value: "null", item: "null" };

export function completionsAt(text: string, offset: number, pinned?: SpecVersion): Completion[] {
  const json = blankBom(text);
  const slot = exceedsCardSize(text) ? undefined : slotAt(json, offset);
  if (!slot) return [];
  const { kind, span, commaAt, needsCommaAfter } = slot;
  if (kind === "root") return (pinned ? [pinned] : SPEC_VERSIONS).map((version) => ({ ...minimalCard(version), span }));

  const card = readInProgress(applyEdits(json, [{ ...span, text: PLACEHOLDERS[kind] }]), pinned);
  if (!card) return [];
  const proposals = kind === "member" || kind === "key" ? keysFor(slot, card) : valuesFor(slot, card);
  // Monaco refuses two edits that touch, so a comma right before the span goes into the snippet.
  const isCommaInSnippet = commaAt === span.start;
  return proposals.map((proposal) => ({
    ...proposal,
    snippet: `${isCommaInSnippet ? ", " : ""}${proposal.snippet}${needsCommaAfter ? "," : ""}`,
    span,
    commaAt: isCommaInSnippet ? undefined : commaAt,
  }));
}

function minimalCard(version: SpecVersion): Proposal {
  return { label: `Minimal ${version} card`, snippet: escapeSnippet(JSON.stringify(MINIMAL_CARDS[version], null, 2)) };
}

function keysFor({ kind, path }: Slot, { value, versions: [version] }: CardInProgress): Proposal[] {
  const root = Place.root(value);
  const isUnused = ({ name }: { name: string }): boolean => !root.atPath(path).at(name).exists;
  const key = (name: string, valueSnippet: string): Proposal => {
    const quoted = escapeSnippet(JSON.stringify(name));
    return { label: name, snippet: kind === "key" ? quoted : `${quoted}: ${valueSnippet}` };
  };

  const traits = traitsOf(version);
  if (isRequirement(path, traits)) {
    const schemes = root.at("securitySchemes").members().filter(isUnused);
    return schemes.map(({ name }) => key(name, traits.wrapsRequirements ? '{ "list": [$0] }' : "[$0]"));
  }
  if (kind === "member" && path.join() === "securitySchemes")
    return wholeSchemesIn(version)
      .filter(isUnused)
      .map(({ name, scheme }) => key(name, schemeSnippet(scheme)));
  const fields = [...(specAt(version, value, path).table?.fields.values() ?? [])];
  return fields.filter(isUnused).map((field) => ({ ...key(field.name, emptyValue(field.type)), field }));
}

function valuesFor({ kind, path, span }: Slot, { value, versions: [version] }: CardInProgress): Proposal[] {
  const { field, type, table } = specAt(version, value, path);
  const choices =
    type === "boolean" ? [true, false] : type === "string" ? (field?.values ?? field?.suggestions) : undefined;
  if (choices)
    return choices.map((choice) => JSON.stringify(choice)).map((label) => ({ label, snippet: escapeSnippet(label) }));
  if (path.length === 2 && path[0] === "securitySchemes" && kind === "value")
    return wholeSchemesIn(version).map(({ name, scheme }) => ({ label: name, snippet: schemeSnippet(scheme) }));
  if (kind !== "item" || !type) return [];
  if (table) return [{ label: table.name, snippet: withRequiredFields(table) }];
  // Offer an empty value only if nothing has been typed yet.
  return span.start === span.end ? [{ label: emptyValue(type, ""), snippet: emptyValue(type) }] : [];
}

/** The caret goes to the first value that is left to fill in. */
const schemeSnippet = (scheme: Json): string =>
  escapeSnippet(JSON.stringify(scheme, null, "\t")).replace('""', '"$$0"');

function isRequirement(path: Step[], { wrapsRequirements, requirementsField }: Traits): boolean {
  return wrapsRequirements ? path.at(-1) === "schemes" : path.at(-2) === requirementsField;
}

function withRequiredFields({ fields }: Table): string {
  const members = [...fields.values()]
    .filter(({ required }) => required)
    .map(({ name, type }, index) => `\t"${name}": ${emptyValue(type, index === 0 ? "$0" : "")}`);
  return members.length > 0 ? `{\n${members.join(",\n")}\n}` : "{$0}";
}

function emptyValue(type: FieldType, caret = "$0"): string {
  if (type === "string") return `"${caret}"`;
  if (type === "boolean") return caret ? "${0:true}" : "true";
  return isList(type) ? `[${caret}]` : `{${caret}}`;
}

const escapeSnippet = (text: string): string => text.replace(/[$\\}]/g, "\\$&");
