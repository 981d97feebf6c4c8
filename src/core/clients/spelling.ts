// The keys under which a client accepts a field.
import { isObject } from "../json/value.ts";
import { snakeCase } from "../spec/spelling.ts";
import type { FindField } from "./client.ts";

export interface Spelling {
  field: FindField;
  /** Whether a key that is not the field's own name stands for it. */
  isAlias: (key: string, name: string) => boolean;
}

export const EXACT: Spelling = { field: (owner, name) => owner.at(name), isAlias: () => false };

/** A field's own name, or else one other. */
export function withAlias(aliasOf: (name: string) => string): Spelling {
  return {
    field(owner, name) {
      const exact = owner.at(name);
      if (exact.isSet) return exact;
      const alias = owner.at(aliasOf(name));
      return alias.isSet ? alias : exact;
    },
    isAlias: (key, name) => key === aliasOf(name),
  };
}

export const CAMEL_OR_SNAKE = withAlias(snakeCase);

const differsInCase = (key: string, name: string): boolean =>
  key.length === name.length && key.toLowerCase() === name.toLowerCase();

export const ANY_CASE: Spelling = {
  field(owner, name) {
    const exact = owner.at(name);
    if (exact.exists || !isObject(owner.value)) return exact;
    for (const key in owner.value) if (differsInCase(key, name)) return owner.at(key);
    return exact;
  },
  isAlias: differsInCase,
};
