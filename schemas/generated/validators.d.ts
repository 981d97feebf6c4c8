// Generated from the field tables by `npm run generate`.
import type { ValidateFunction } from "ajv";
export const validateV1_0: ValidateFunction;
export const validateV0_3: ValidateFunction;
