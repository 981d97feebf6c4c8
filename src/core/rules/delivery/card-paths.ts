import type { Found } from "../../evidence.ts";
import { OLDER_WELL_KNOWN, REST_CARD_PATH } from "../../http.ts";

const isAt =
  (path: string) =>
  ({ requested }: Found): boolean =>
    new URL(requested).pathname.endsWith(path);

export const isAtOlderPath = isAt(OLDER_WELL_KNOWN);
export const isAtRestPath = isAt(REST_CARD_PATH);
