import type { Found } from "../../evidence.ts";
import { OLDER_WELL_KNOWN } from "../../http.ts";

export const isAtOlderPath = ({ requested }: Found): boolean => new URL(requested).pathname.endsWith(OLDER_WELL_KNOWN);
