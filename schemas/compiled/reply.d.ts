// `npm run compile` writes reply.js from the schemas of replies.
import type { ValidateFunction } from "ajv";

/** By form and object, such as `1.0 Task`, `1.0 Task.history[]` for a list's entries, and `1.0 Part oneOf`. */
export const VALIDATORS: Record<string, ValidateFunction>;
