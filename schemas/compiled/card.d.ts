// `npm run compile` writes card.js from the strict schemas.
import type { ValidateFunction } from "ajv";

/**
 * By version and object, such as `1.0 AgentSkill`. `1.0 AgentSkill.tags[]` judges the entries of a list or map, and
 * `1.0 OAuthFlows oneOf` judges whether exactly one member is set.
 */
export const VALIDATORS: Record<string, ValidateFunction>;
