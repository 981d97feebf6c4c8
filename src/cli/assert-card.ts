import { withRemedy } from "../core/report/report.ts";
import { InputError } from "../inspect/address.ts";
import type { Inspection } from "../node/inspect.ts";
import { shortSource } from "./formats/format.ts";

/** For a command that cannot go on without a card. `consequence` follows the input's name in the error. */
export function assertCard({ result }: Inspection, consequence: string): void {
  if (result.layout !== "unknown") return;
  const cause = result.status === "checked" ? withRemedy(result.findings[0]!) : result.message;
  throw new InputError(`${shortSource(result.source)} ${consequence}. ${cause}`);
}
