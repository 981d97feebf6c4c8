// `npm run compile` writes config.js from the schema of the settings file.
import type { ValidateFunction } from "ajv";

export const VALIDATORS: { config: ValidateFunction };
