import type { ReplyForm, ReplyTables } from "./table.ts";
import { REPLY_TABLES_0_3_PROTOJSON } from "./tables-0.3-protojson.ts";
import { REPLY_TABLES_0_3 } from "./tables-0.3.ts";
import { REPLY_TABLES_1_0 } from "./tables-1.0.ts";

export const REPLY_TABLES: Record<ReplyForm, ReplyTables> = {
  "1.0": REPLY_TABLES_1_0,
  "0.3": REPLY_TABLES_0_3,
  "0.3-protojson": REPLY_TABLES_0_3_PROTOJSON,
};

export const REPLY_FORMS = Object.keys(REPLY_TABLES) as ReplyForm[];
