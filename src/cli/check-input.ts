// From one input to its result.
import { conclude, examine, unreadable } from "../core/check.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/permalink.ts";
import { credentialsOf, InputError, parseAddress } from "../inspect/address.ts";
import { discover, type Found } from "../inspect/discover.ts";
import { Session } from "../inspect/session.ts";
import type { CheckFlags } from "./check.ts";
import type { Input } from "./inputs.ts";
import { type Outcome, unchecked } from "./outcome.ts";
import { type Contents, readContents, STANDARD_INPUT } from "./read.ts";

export async function checkInput({ kind, argument }: Input, flags: CheckFlags): Promise<Outcome> {
  const source = kind === "address" ? argument.replace(/^(\w+:\/\/)?[^/?#]*@/, "$1") : argument;
  const isFile = kind === "file" && argument !== STANDARD_INPUT;
  try {
    if (kind === "file") return { ...judge(source, await readContents(argument), flags), isFile };
    if (kind === "address") return { ...(await checkAddress(source, parseAddress(argument), flags)), isFile };
    const { text, spec } = await decodePermalink(permalinkFragmentOf(argument)!);
    return { ...judge(source, text, { spec, ...flags }), isFile };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof PermalinkError)) throw error;
    const result = unchecked(source, kind === "address" ? "unreachable" : "unreadable", error.message);
    return { result, text: "", isFile };
  }
}

type Judged = Omit<Outcome, "isFile">;

async function checkAddress(source: string, address: URL, flags: CheckFlags): Promise<Judged> {
  const { guardedTransport } = await import("../server/transport.ts");
  const credentials = credentialsOf(address, flags.header ?? []);
  const discovery = await discover(
    new Session({ transport: guardedTransport(), reach: "local", credentials }),
    address,
  );
  if (discovery.status === "found") return judge(source, discovery.text ?? { state: "not-utf-8" }, flags, discovery);
  const { status, message, trail } = discovery;
  return { result: { ...unchecked(source, status, message), fetched: { trail } }, text: "" };
}

function judge(source: string, contents: Contents, { spec }: CheckFlags, found?: Found): Judged {
  const examination =
    typeof contents === "string" ? examine(contents, { spec, origin: found }) : unreadable("", contents);
  const { result, text } = conclude(examination);
  return { result: { source, ...result, ...(found && { fetched: { url: found.url, trail: found.trail } }) }, text };
}
