// From one input to its result.
import { examine, unreadable } from "../core/check.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/permalink.ts";
import type { PublicKey } from "../core/signatures/keys.ts";
import { InputError } from "../inspect/address.ts";
import type { Found } from "../inspect/discover.ts";
import type { CheckFlags } from "./check.ts";
import type { Input } from "./inputs.ts";
import { callAgent, runJob } from "./network.ts";
import { type Outcome, unchecked } from "./outcome.ts";
import { type Contents, readContents, STANDARD_INPUT } from "../node/read.ts";
import { resultOf } from "./result.ts";
import { verifyCard } from "./signatures.ts";

export async function checkInput(input: Input, flags: CheckFlags, keys?: PublicKey[]): Promise<Outcome> {
  const { kind, argument } = input;
  const source = kind === "address" ? argument.replace(/^(\w+:\/\/)?[^/?#]*@/, "$1") : argument;
  const isFile = kind === "file" && argument !== STANDARD_INPUT;

  async function judge(contents: Contents, spec = flags.spec, found?: Found): Promise<Outcome> {
    const examination =
      typeof contents === "string" ? examine(contents, { spec, origin: found }) : unreadable("", contents);
    const request = found ? { address: argument, headers: flags.header, publicOnly: found.zone === "public" } : {};
    const calls = examination.card && (await callAgent(examination.card, request, flags));
    const verification = examination.card && (await verifyCard(examination.card, keys, flags.live && request));
    return {
      result: resultOf(source, examination, { found, ...calls, verification }, flags),
      text: examination.text,
      isFile,
    };
  }

  try {
    if (input.kind === "unreadable") throw new InputError(input.fault);
    if (kind === "file") return await judge(await readContents(argument));
    if (kind === "permalink") {
      const { text, spec } = await decodePermalink(permalinkFragmentOf(argument)!);
      return await judge(text, flags.spec ?? spec);
    }
    const discovery = await runJob("fetch", { address: argument, headers: flags.header });
    if (discovery.status === "found")
      return await judge(discovery.text ?? { state: "not-utf-8" }, flags.spec, discovery);
    const { status, message, trail, lookups } = discovery;
    return { result: { ...unchecked(source, status, message), fetched: { trail, lookups } }, text: "", isFile };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof PermalinkError)) throw error;
    return {
      result: unchecked(source, kind === "address" ? "unreachable" : "unreadable", error.message),
      text: "",
      isFile,
    };
  }
}
