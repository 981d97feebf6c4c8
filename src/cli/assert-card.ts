import { InputError } from "../inspect/address.ts";
import type { Inspection } from "../node/inspect.ts";
import { shortSource } from "./formats/format.ts";

/** For a command that cannot go on without a card. `consequence` follows the input's name in the error. */
export function assertCard({ result }: Inspection, consequence: string): void {
  if (result.layout !== "unknown") return;
  const cause = result.status === "checked" ? result.findings.find(({ severity }) => severity === "error")! : result;
  throw new InputError(`${shortSource(result.source)} ${consequence}. ${cause.message}`);
}
