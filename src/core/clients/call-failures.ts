// Why calls to the interface that a client chose would fail: a wrong protocol version, or an address that is dead.
import type { Card } from "../card/card.ts";
import type { PlaceSet } from "../json/place-set.ts";
import type { Place } from "../json/place.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import { interfacesLike } from "./choice.ts";
import type { Candidate, PlacedReason } from "./client.ts";
import { blamingSdk } from "./refusals.ts";

/** Also for what is no proper version, such as "0.x". */
export const namesOlderVersion = ({ value }: Pick<Place, "value">): boolean =>
  typeof value === "number" ? value < 1 : typeof value === "string" && /^\s*v?0\b/i.test(value);

const namesNewerVersion = ({ value }: Place): boolean =>
  typeof value === "number" ? value >= 1 : typeof value === "string" && /^\s*v?[1-9]\d{0,2}\b/i.test(value);

/** For a client that speaks only 1.0. */
export function clashWithOlder({ interfaces }: Card, { place }: Candidate): PlacedReason | undefined {
  const at = place.field("protocolVersion");
  if (!namesOlderVersion(at)) return undefined;
  const binding = place.field("protocolBinding").value;
  const message = "It speaks 1.0 to this older interface.";
  const newer = interfaces.filter(({ version }) => namesNewerVersion(version));
  const isOutOfOrder = newer.some((entry) => entry.bindingName === binding && entry.place.key > place.key);
  if (isOutOfOrder) return blamingSdk({ code: "older-first", at, message, remedy: "List the 1.0 interfaces first." });
  return newer.length > 0
    ? {
        code: "binding-is-older",
        at,
        message,
        remedy: "Serve 1.0 over this binding too, and list that interface first.",
      }
    : { code: "only-older", at, message, needs: { version: CURRENT, cardStep: "List a 1.0 interface first." } };
}

/** For a client that speaks only 0.3. In a hybrid, the list of interfaces also says what an address speaks. */
export function clashWithNewer(card: Card, chosen: Candidate): PlacedReason | undefined {
  const label = card.root.at("protocolVersion");
  if (namesOlderVersion(label)) return undefined;
  const listed = card.isHybrid ? interfacesLike(card, chosen).filter(({ isListed }) => isListed) : [];
  if (listed.some(({ version }) => namesOlderVersion(version))) return undefined;
  const at = [label, ...listed.map(({ version }) => version)].find(namesNewerVersion);
  return (
    at && {
      code: "only-newer",
      at,
      message: "It speaks 0.3 to an agent that says it speaks 1.0.",
      needs: { version: LEGACY },
    }
  );
}

/** `unreachable` holds the addresses that, as they are written, no call can reach. */
export function whyUnreachable({ url }: Candidate, unreachable: PlaceSet): PlacedReason | undefined {
  if (!unreachable.has(url) && /^https?:\/\/\S+$/i.test(url.text ?? "")) return undefined;
  return {
    code: "unreachable",
    at: url,
    message: "Its calls to that address will not reach the agent.",
    remedy: "Give the full address at which the agent answers in this binding and version.",
  };
}
