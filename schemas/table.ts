/** "object" is free-form JSON; `ref` names another table of the same version. */
export type FieldType = "string" | "boolean" | "object" | { ref: string } | { list: FieldType } | { map: FieldType };

export interface FieldRow {
  type: FieldType;
  description: string;
  required?: true;
  /** Callers choose an agent by it, so it should not be blank even where the spec allows that. */
  informative?: true;
  /** Explicit presence: a signature covers the field even at its default value (1.0 §8.4.1). */
  presence?: true;
  /** What the strings hold, where a rule needs to know. */
  format?: "link" | "authUrl" | "mediaType";
  /** The only values allowed. */
  values?: string[];
  /** Usual values of an open field. */
  suggestions?: string[];
  default?: string;
  deprecated?: true;
}

export interface ObjectTable {
  section: string;
  description: string;
  fields: Record<string, FieldRow>;
  /** Exactly one of the fields must be set. */
  exactlyOne?: true;
  /** The object is one of these tables, told apart by its `type` field. */
  variants?: Record<string, string>;
}

export type Tables = Record<string, ObjectTable>;

export const ref = (name: string): FieldType => ({ ref: name });
export const listOf = (item: FieldType): FieldType => ({ list: item });
export const mapOf = (value: FieldType): FieldType => ({ map: value });
