import { keyOf } from "../../core/agent/live/targets.ts";
import { sendingPlanOf } from "../../core/agent/live/test-message.ts";
import { cardIn } from "../../core/card/card.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Settings } from "../../core/settings/settings.ts";

/** A test message says nothing about a text that would have it sent to another interface, or by another call. */
export function evidenceAbout(text: string, evidence: Evidence, { spec }: Settings): Evidence {
  const { sent } = evidence;
  if (!sent) return evidence;
  const card = cardIn(text, { spec });
  const plan = card && sendingPlanOf(card);
  // Once the card is corrected to the call that the agent took, that call is the evidence.
  const fitting = [sent, sent.alternative].find(
    (each) => plan && each && keyOf(plan.target) === keyOf(each.target) && plan.isStream === each.isStream,
  );
  return { ...evidence, sent: fitting };
}
