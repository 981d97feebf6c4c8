import { cardSection } from "../../core/report/markdown/card-section.ts";
import { disclosuresIn } from "../../core/share/disclosures.ts";
import { encodePermalink } from "../../core/share/permalink.ts";
import { serve } from "../workers/serve.ts";

const api = { cardSection, disclosuresIn, encodePermalink };
export type SharingApi = typeof api;
serve(api);
