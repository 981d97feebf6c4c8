import { cardIn } from "../core/card/card.ts";
import { type Language, snippetFor } from "../inspect/snippet/snippet.ts";
import { inputOf } from "../node/input.ts";
import { inspectInput } from "../node/inspect.ts";
import { prepareOptions } from "../node/options.ts";
import { assertCard } from "./assert-card.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { print } from "./output.ts";

export interface SnippetFlags extends CredentialFlags {
  lang: Language;
}

export async function printSnippet(argument: string, flags: SnippetFlags): Promise<void> {
  const input = inputOf(argument);
  const inspection = await inspectInput(input, await prepareOptions(credentialOptionsOf(flags, [input])));
  assertCard(inspection, "gives no card to call");
  await print(snippetFor(cardIn(inspection.text, { origin: inspection.evidence.found })!, flags.lang));
  if (flags.header ?? flags.query)
    console.error("Your credentials were used only to fetch the card. The program signs in as that card says.");
}
