// `fix --live`: calls the agent, and corrects its card to the answers.
import { cardIn } from "../core/card/card.ts";
import type { Found } from "../core/evidence.ts";
import { formatJson } from "../core/json/edits.ts";
import { parseText } from "../core/json/parse.ts";
import { fixLive } from "../core/repair/fix-live.ts";
import { fix } from "../core/repair/fix.ts";
import type { RepairResult } from "../core/repair/notes.ts";
import { secretsOfAddress } from "../core/secrets/address.ts";
import { Mask } from "../core/secrets/mask.ts";
import type { Policy } from "../core/settings.ts";
import { InputError } from "../inspect/address.ts";
import { fetchCard, gatherEvidence } from "../node/gather.ts";
import { inputOf } from "../node/input.ts";
import { prepareOptions } from "../node/options.ts";
import { policyFor } from "../node/project.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { findInputs } from "./inputs.ts";
import { print } from "./print.ts";
import { describeRewrite, exitCodeOf } from "./rewrite-step.ts";
import { rewrite, type RewriteFlags } from "./rewrite.ts";

export interface FixFlags extends RewriteFlags, CredentialFlags {
  suggested?: true;
  live?: true;
}

/** Returns the exit code. */
export async function fixInputsLive(args: string[], flags: FixFlags): Promise<number> {
  const credentials = credentialOptionsOf(flags, findInputs(args));
  const options = await prepareOptions({ live: true, config: flags.config, ...credentials });
  const address = args.find((argument) => inputOf(argument).kind === "address");
  const secrets = [...options.secrets, ...secretsOfAddress(address ?? "")];

  async function correct(
    text: string,
    policy: Policy,
    fetched?: { address: string; found: Found },
  ): Promise<RepairResult> {
    const card = cardIn(text) ?? cardIn(fix(text).text);
    const gathered = card && (await gatherEvidence(card, options, fetched));
    const evidence = { live: gathered?.live, secrets: [...secrets, ...(gathered?.secrets ?? [])] };
    return fixLive(text, { ...policy, suggested: flags.suggested, origin: fetched?.found, evidence });
  }

  if (address === undefined) return rewrite(args, flags, correct);
  if (flags.write) throw new InputError("--write needs a file, not an address.");
  if (args.length > 1) throw new InputError("Only one card can be printed. Give one address.");

  const found = await fetchCard(address, options);
  if (found.status !== "found") throw new InputError(Mask.of(address, { secrets }).text(found.message));
  if (found.text === undefined) throw new InputError("The card at that address is not UTF-8 text.");
  // Servers tend to send a card as one line.
  const text = parseText(found.text).state === "parsed" ? formatJson(found.text) : found.text;
  const repair = await correct(text, policyFor(options.project, undefined), { address, found });
  await print(repair.text);
  console.error(describeRewrite(repair, repair.text === text ? "Nothing changed" : "Result"));
  return exitCodeOf(repair);
}
