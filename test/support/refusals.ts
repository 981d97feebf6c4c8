// Security is read here a second time, with none of the product's code, so that one mistake cannot hide itself.
import { SCHEME_NAMES, SCOPES } from "./secured-cards.ts";

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Every caller there can be: for each scheme, no credential or one with some of the scopes. */
const HOLDINGS = [undefined, [], ...SCOPES.map((scope) => [scope]), SCOPES];
const CALLERS = HOLDINGS.flatMap((first) =>
  HOLDINGS.map((second) => ({ [SCHEME_NAMES[0]]: first, [SCHEME_NAMES[1]]: second })),
);

function scopesIn(value) {
  if (typeof value === "string") return value.split(" ");
  if (Array.isArray(value)) return value.flatMap(scopesIn);
  return isMap(value) ? scopesIn(value.list ?? value.name) : [];
}

/** An entry is read as its author meant it, in either shape. Only an object can ask for nothing. */
function meets(caller, entry) {
  // The upgrade gives each flow of a scheme a scheme of its own, named after the first.
  const held = (name) => caller[SCHEME_NAMES.find((known) => name.startsWith(known))];
  const asked = entry?.schemes ?? entry;
  if (isMap(asked))
    return Object.entries(asked).every(
      ([name, scopes]) => held(name) && scopesIn(scopes).every((scope) => held(name).includes(scope)),
    );
  const names = [asked ?? []].flat();
  return names.length > 0 ? names.every(held) : asked !== entry && asked !== undefined;
}

function admits(list, caller) {
  const entries = [list ?? []].flat();
  return entries.length === 0 || entries.some((entry) => meets(caller, entry));
}

const ownKeyOf = (card) => (card.supportedInterfaces ? "securityRequirements" : "security");

/** Who is turned away, from the card and from each skill. A skill's list is asked of callers on top of the card's. */
export function refusals(text, key = ownKeyOf(JSON.parse(text))) {
  const card = JSON.parse(text);
  return [card, ...card.skills].flatMap((owner, index) => {
    const refused = CALLERS.filter((caller) => !admits(card[key], caller) || !admits(owner[key], caller));
    return refused.map((caller) => `${index === 0 ? "card" : `skill ${index}`}: ${JSON.stringify(caller)}`);
  });
}

export const missingFrom = (kept, wanted) => wanted.filter((item) => !kept.includes(item));
