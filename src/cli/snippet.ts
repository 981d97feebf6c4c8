import { cardIn } from "../core/card/card.ts";
import { clientById } from "../core/clients/framework-clients.ts";
import { quote } from "../core/common/words.ts";
import { InputError } from "../inspect/address.ts";
import { type Caller, CLIENTS_WITH_PROGRAM, hasProgram, LANGUAGES } from "../inspect/snippet/clients.ts";
import { snippetFor } from "../inspect/snippet/snippet.ts";
import { inputOf } from "../node/input.ts";
import { prepareOptions } from "../node/options.ts";
import { readCardSource } from "./card-source.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { print } from "./output.ts";

export interface SnippetFlags extends CredentialFlags {
  lang: keyof typeof LANGUAGES;
  client?: string;
}

function callerOf({ lang, client }: SnippetFlags): Caller {
  if (client === undefined) return LANGUAGES[lang];
  if (hasProgram(client)) return client;
  const known = clientById(client);
  const fault = known ? `${known.name} has no program.` : `${quote(client)} is not a client.`;
  throw new InputError(`${fault} These have a program: ${CLIENTS_WITH_PROGRAM.join(", ")}.`);
}

export async function printSnippet(argument: string, flags: SnippetFlags): Promise<void> {
  const caller = callerOf(flags);
  const input = inputOf(argument);
  const options = await prepareOptions(credentialOptionsOf(flags, [input]));
  const { text, found } = await readCardSource(input, options, "gives no card to call");
  await print(snippetFor(cardIn(text, { origin: found })!, caller, { found }));
  if (flags.header ?? flags.query)
    console.error("Your credentials were used only to fetch the card. The program signs in as that card says.");
}
