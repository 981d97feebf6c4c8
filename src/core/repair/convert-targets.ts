import { LEGACY } from "../spec/versions.ts";

/** Apart from the conversion itself, which the command loads only on use. */
export const CONVERT_TARGETS = [LEGACY, "both"] as const;
export type ConvertTarget = (typeof CONVERT_TARGETS)[number];
