import { encodePermalink } from "../../core/permalink.ts";
import { disclosuresIn } from "../../core/secrets/disclosures.ts";
import { serve } from "../workers/serve.ts";

const api = { disclosuresIn, encodePermalink };
export type SharingApi = typeof api;
serve(api);
