import type { NotFound, Target } from "../../core/agent/evidence.ts";
import { CARD_PATH, WELL_KNOWN } from "../../core/agent/http.ts";
import { protocolOf } from "../../core/agent/live/targets.ts";
import { SPEC_VERSIONS } from "../../core/spec/versions.ts";
import type { Session } from "../session.ts";
import { HTTP_BINDINGS } from "./candidates.ts";
import { search } from "./search.ts";

/** Tells an agent that serves no card from an address with no agent. Its calls are read-only. */
export async function withAgentLookedFor(session: Session, miss: NotFound): Promise<NotFound> {
  if (miss.status !== "unreachable" || miss.trail[0]?.status === undefined) return miss;
  const { origin, pathname } = new URL(miss.address);
  const url = origin + pathname.replace(CARD_PATH, "/");
  const targets = HTTP_BINDINGS.flatMap((binding) =>
    SPEC_VERSIONS.map((version): Target => ({ url, binding, version })),
  );
  const { found } = await search(session, targets);
  if (!found) return { ...miss, message: `${miss.message} No A2A call to that address was answered either.` };
  return {
    ...miss,
    message: `${miss.message} An agent answers at ${found.url}, in ${protocolOf(found)}.`,
    remedy: `Serve its card at \`${WELL_KNOWN}\`, or check the card as a file.`,
  };
}
