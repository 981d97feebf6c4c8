import { disclosuresIn } from "../../core/secrets/disclosures.ts";
import { serve } from "../workers/serve.ts";

const api = { disclosuresIn };
export type DisclosuresApi = typeof api;
serve(api);
