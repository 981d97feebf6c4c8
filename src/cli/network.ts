// The command runs the relay's jobs itself, with the same guard.
import type { Card } from "../core/card/card.ts";
import type { Evidence } from "../inspect/evidence.ts";
import { type JobName, type JobRequest, type Jobs, prepareJob } from "../inspect/jobs.ts";
import { offerOf } from "../core/live/extended-card.ts";
import { planOf } from "../core/live/targets.ts";
import { sendingPlanOf } from "../core/live/test-message.ts";
import type { CheckFlags } from "./check.ts";

export async function runJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"],
): Promise<Jobs[Name]["result"]> {
  const { guardedTransport } = await import("../node/transport.ts");
  return prepareJob(name, request, { transport: guardedTransport(), reach: "local" })();
}

/** Makes the calls that --live and --send ask for. */
export async function callAgent(
  card: Card,
  request: JobRequest,
  flags: CheckFlags,
): Promise<Pick<Evidence, "live" | "sent">> {
  const observations = flags.live && (await runJob("live", { ...request, targets: planOf(card).targets }));
  const sending = flags.send === undefined ? undefined : sendingPlanOf(card);
  return {
    live: observations && { observations, offer: offerOf(card.root.value) },
    sent: sending && (await runJob("send", { ...request, ...sending, text: flags.send! })),
  };
}
