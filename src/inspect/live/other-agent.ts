import type { CardAddresses, Target } from "../../core/agent/evidence.ts";
import { isSuccess, WELL_KNOWN } from "../../core/agent/http.ts";
import { nameIn } from "../../core/agent/live/targets.ts";
import { cardIn } from "../../core/card/card.ts";
import { requestCard } from "../discover.ts";
import type { Session } from "../session.ts";

const pathOf = ({ pathname }: URL): string => pathname.replace(/\/$/, "");

/** A card that names a default port leads to whichever agent listens there. That one's own card tells who it is. */
export async function otherAgentAt(
  session: Session,
  target: Target,
  { cardUrl, name }: CardAddresses,
): Promise<string | undefined> {
  if (cardUrl === undefined || name === undefined || target.binding === "GRPC" || target.tenant) return undefined;
  const url = new URL(target.url);
  if (url.origin === new URL(cardUrl).origin) return undefined;
  const { answer } = await requestCard(session, new URL(WELL_KNOWN, url));
  if (!answer || !isSuccess(answer)) return undefined;
  const other = nameIn(answer.body);
  if (other === undefined || other === name) return undefined;
  // A gateway's own card says nothing of the agents under its other paths.
  const claimsAddress = cardIn(answer.body!)?.allInterfaces.some(
    ({ address }) => address && pathOf(address) === pathOf(url),
  );
  return claimsAddress ? session.masked(other) : undefined;
}
