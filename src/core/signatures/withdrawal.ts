// Reads the marks by which a key set says that a key may no longer be used (§8.4.3). JWK has no standard ones.
import { code } from "../common/words.ts";
import { Place } from "../json/place.ts";
import type { Json, JsonObject } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";

const REVOKED = /revoked|revocation|disabled|compromised|^(is)?expired$/;
const END_OF_VALIDITY = /^(exp|expir\w+|notafter|valid(until|to))$/;
const START_OF_VALIDITY = /^(nbf|notbefore|validfrom)$/;
/** A key that no longer signs may still verify. Any other status is taken to withdraw it. */
const USABLE_STATUS =
  /^(active|valid|good|ok|published|live|enabled|current|primary|next|previous|passive|retiring|rotating)$/i;
/** A larger number of seconds would lie thousands of years ahead, so it counts milliseconds. */
const MOST_SECONDS = 1e11;

/** NaN for a value that is no time. */
function timeOf(value: Json | undefined): number {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number === "number") return number > MOST_SECONDS ? number : number * 1000;
  return typeof value === "string" ? Date.parse(value) : NaN;
}

function whyWithdrawn({ name, value, text }: Place, now: number): string | undefined {
  const folded = fold(name);
  if (/^(is)?(active|enabled)$/.test(folded)) return value === false ? "inactive" : undefined;
  if (value === null || value === false || value === "") return undefined;
  if (/(status|state)$/.test(folded)) return USABLE_STATUS.test(text ?? "") ? undefined : "not in use";
  if (REVOKED.test(folded))
    return /ur[il]$|endpoint$/.test(folded) || value === 0 || timeOf(value) > now ? undefined : "withdrawn";
  if (END_OF_VALIDITY.test(folded)) return timeOf(value) > now ? undefined : "expired";
  return !START_OF_VALIDITY.test(folded) || timeOf(value) <= now ? undefined : "not valid yet";
}

/** A sentence on why the key verifies nothing. A time that cannot be read counts against the key. */
function withdrawalOf(jwk: JsonObject, now: number): string | undefined {
  const members = Place.root(jwk).members();
  // Key vaults keep these marks in an object of their own.
  for (const member of [...members, ...members.flatMap((each) => each.members())]) {
    const why = whyWithdrawn(member, now);
    if (why) return `The key is marked as ${why} by its ${code(member.name)}, so it verifies nothing.`;
  }
  return undefined;
}

/** The same for each key of a set. A key is also withdrawn by another entry for it, or by a list of ids in the set. */
export function withdrawalsIn(set: JsonObject, keys: JsonObject[], now = Date.now()): (string | undefined)[] {
  const lists = Place.root(set)
    .members()
    .filter(({ name }) => REVOKED.test(fold(name)));
  const listed = JSON.stringify(lists.map(({ value }) => value));
  const materialOf = ({ x, n }: JsonObject): string => JSON.stringify([x, n]);
  const own = keys.map((jwk) =>
    typeof jwk.kid === "string" && listed.includes(JSON.stringify(jwk.kid))
      ? "The key set lists the key as revoked, so it verifies nothing."
      : withdrawalOf(jwk, now),
  );
  return keys.map((jwk) => own.find((why, index) => why && materialOf(keys[index]!) === materialOf(jwk)));
}
