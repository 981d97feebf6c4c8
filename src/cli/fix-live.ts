// `fix --live`: calls the agent, and corrects its card to the answers.
import { cardIn } from "../core/card/card.ts";
import { fixLive } from "../core/repair/follow-agent.ts";
import { fix } from "../core/repair/repair.ts";
import { parseOrigin } from "../inspect/address.ts";
import { gatherEvidence } from "../node/gather.ts";
import type { RewriteStep } from "./rewrite-step.ts";

export const liveStep =
  (suggested: boolean | undefined): RewriteStep =>
  async ({ text, fetched }, policy, options) => {
    const card = cardIn(text) ?? cardIn(fix(text).text);
    const gathered = card && (await gatherEvidence(card, options, fetched));
    const named = [...options.allowOrigins, ...(fetched ? [parseOrigin(fetched.address)] : [])];
    return fixLive(text, { ...policy, suggested, liveEvidence: gathered?.live }, named);
  };
