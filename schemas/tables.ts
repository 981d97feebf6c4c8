import { TABLES_0_3 } from "./fields-0.3.ts";
import { TABLES_1_0 } from "./fields-1.0.ts";
import type { SpecVersion, Tables } from "./table.ts";

export const TABLES: Record<SpecVersion, Tables> = { "1.0": TABLES_1_0, "0.3": TABLES_0_3 };
export const SPEC_VERSIONS: SpecVersion[] = ["1.0", "0.3"];

/** A version as it appears in generated identifiers. */
export const identifierOf = (version: SpecVersion): string => `V${version.replace(".", "_")}`;
