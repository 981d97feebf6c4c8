// Apart from the traits, so that the page can start without the tables.
import { TABLES_0_3 } from "./fields-0.3.ts";
import { TABLES_1_0 } from "./fields-1.0.ts";
import type { Tables } from "./table.ts";
import type { SpecVersion } from "./versions.ts";

export const FIELD_TABLES: Record<SpecVersion, Tables> = { "1.0": TABLES_1_0, "0.3": TABLES_0_3 };
