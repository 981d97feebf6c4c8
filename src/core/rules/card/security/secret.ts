import { descendantsOf } from "../../../json/descendants.ts";
import { fold } from "../../../card/names.ts";
import type { Place } from "../../../json/place.ts";
import { looksRandom, secretIn } from "../../../secrets.ts";
import type { CardRule } from "../../rule.ts";
import { serving } from "../../samples.ts";

const SECRET_NAME = /(secret|password|passwd|(api|access|private|secret)key|token|credentials?|authorization)$/;

export const secret: CardRule = {
  id: "secret",
  severity: "warning",
  summary: "The card seems to hold a password, key or token.",
  why: "A card is public, and registries copy it. The rule knows logins and keys in addresses, the common token formats, and random values under names such as clientSecret. It passes over placeholders and a skill's examples, and never quotes what it found.",
  bad: serving({ url: "https://pilot:tR4wl3r@tides.example.com/a2a" }),
  good: serving({ url: "https://tides.example.com/a2a" }),
  check({ json, root, strangers }, report) {
    const found = new Map<string, { at: Place; what: string }>();
    for (const { place } of strangers) {
      for (const at of descendantsOf(place)) if (isNamedSecret(at)) found.set(at.pointer, { at, what: "a secret" });
    }
    // One search of the text is much cheaper than one for each string.
    if (secretIn(json.includes("\\/") ? json.replaceAll("\\/", "/") : json)) {
      for (const at of descendantsOf(root, ({ key }) => key === "examples" || key === "signatures")) {
        const what = at.hasText() && secretIn(at.value);
        if (what) found.set(at.pointer, { at, what });
      }
    }
    for (const { at, what } of found.values()) {
      report({
        at,
        message: `${at.label} seems to hold ${what}, and a card is public. Remove it, and replace it if it has been shared.`,
      });
    }
  },
};

function isNamedSecret(place: Place): boolean {
  if (!place.hasText() || !SECRET_NAME.test(fold(place.name))) return false;
  const value = place.value.replace(/^(Bearer|Basic) /i, "");
  // A token in a payment's terms is a coin's public address.
  if (/^0x[\da-f]{40}$/i.test(value) || (place.key === "token" && /^[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(value)))
    return false;
  return !/[\s{<]|:\/\/|^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(value) && looksRandom(value);
}
