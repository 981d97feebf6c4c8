// `npm run compile` writes card.js from the strict schemas.
import type { ValidateFunction } from "ajv";

/** By version and object, such as `1.0 AgentSkill`, or for the entries of a list or map `1.0 AgentSkill.tags[]`. */
export const VALIDATORS: Record<string, ValidateFunction>;
