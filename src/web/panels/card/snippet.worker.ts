// A program rests on a prediction, and so on every rule, which is too much work for the page's own thread.
import type { Found } from "../../../core/agent/evidence.ts";
import { cardIn } from "../../../core/card/card.ts";
import type { SpecVersion } from "../../../core/spec/versions.ts";
import { InputError } from "../../../inspect/address.ts";
import type { Caller } from "../../../inspect/snippet/clients.ts";
import { snippetFor } from "../../../inspect/snippet/snippet.ts";
import { PAGE_WORDING } from "../../analysis/page-wording.ts";
import { serve } from "../../workers/serve.ts";

/** Has one of the two. */
interface Written {
  program?: string;
  obstacle?: string;
}

function write(text: string, caller: Caller, spec?: SpecVersion, found?: Found): Written {
  try {
    return { program: snippetFor(cardIn(text, { spec, origin: found })!, caller, { found, wording: PAGE_WORDING }) };
  } catch (error) {
    if (error instanceof InputError) return { obstacle: error.message };
    throw error;
  }
}

const api = { write };
export type SnippetApi = typeof api;
serve(api);
