// Why a client would speak the wrong protocol version to the interface that it chose.
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";
import { parseVersion } from "../spec/versions.ts";
import { SERVE_BOTH, twinsOf } from "./choice.ts";
import type { Candidate, Remark } from "./client.ts";
import { blamingSdk } from "./refusals.ts";

/** Also for what is no proper version, such as "0.x". */
export const namesOlderVersion = ({ value }: Place): boolean =>
  typeof value === "number" ? value < 1 : typeof value === "string" && /^\s*v?0\b/i.test(value);

const namesNewerVersion = ({ value }: Place): boolean => (parseVersion(value)?.major ?? 0) >= 1;

/** For a client that speaks only 1.0. */
export function clashWithOlder({ interfaces }: Card, { place }: Candidate): Remark | undefined {
  const at = place.field("protocolVersion");
  if (!namesOlderVersion(at)) return undefined;
  const binding = place.field("protocolBinding").value;
  const message = "It speaks 1.0 to this older interface.";
  const newer = interfaces.filter(({ version }) => namesNewerVersion(version));
  const isOutOfOrder = newer.some((entry) => entry.bindingName === binding && entry.place.key > place.key);
  return isOutOfOrder
    ? blamingSdk({ at, message, remedy: "List the 1.0 interfaces first." })
    : { at, message, remedy: "Serve 1.0 over this binding too, and list that interface first." };
}

/** For a client that speaks only 0.3. In a hybrid, the list of interfaces also says what an address speaks. */
export function clashWithNewer(card: Card, chosen: Candidate): Remark | undefined {
  const label = card.root.at("protocolVersion");
  if (namesOlderVersion(label)) return undefined;
  const listed = card.isHybrid ? twinsOf(card, chosen).filter(({ isListed }) => isListed) : [];
  if (listed.some(({ version }) => namesOlderVersion(version))) return undefined;
  const at = [label, ...listed.map(({ version }) => version)].find(namesNewerVersion);
  return at && { at, message: "It speaks 0.3 to an agent that says it speaks 1.0.", remedy: SERVE_BOTH };
}
