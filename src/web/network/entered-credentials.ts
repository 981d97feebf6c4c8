// What the user has filled in to sign in at one origin. It stays in memory, and is never stored.
import type { CredentialField } from "../../core/security/credential-fields.ts";

export interface FieldValue {
  field: CredentialField;
  /** A user's name or a client's id. */
  user: string;
  secret: string;
}

export interface EnteredCredentials {
  /** Free-form headers, one on a line. */
  lines: string;
  /** By their fields' ids. */
  entries: Record<string, FieldValue>;
  allowOrigins: string[];
}

export const NO_CREDENTIALS: EnteredCredentials = { lines: "", entries: {}, allowOrigins: [] };
