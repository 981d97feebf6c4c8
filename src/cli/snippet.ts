import { cardIn } from "../core/card/card.ts";
import { type Language, snippetFor } from "../inspect/snippet/snippet.ts";
import { inputOf } from "../node/input.ts";
import { prepareOptions } from "../node/options.ts";
import { readCardSource } from "./card-source.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { print } from "./output.ts";

export interface SnippetFlags extends CredentialFlags {
  lang: Language;
}

export async function printSnippet(argument: string, flags: SnippetFlags): Promise<void> {
  const input = inputOf(argument);
  const options = await prepareOptions(credentialOptionsOf(flags, [input]));
  const { text, found } = await readCardSource(input, options, "gives no card to call");
  await print(snippetFor(cardIn(text, { origin: found })!, flags.lang));
  if (flags.header ?? flags.query)
    console.error("Your credentials were used only to fetch the card. The program signs in as that card says.");
}
