import { PlaceSet } from "../../../json/place-set.ts";
import { type Place, walk } from "../../../json/place.ts";
import { isSecretValue, secretIn } from "../../../secrets/detect.ts";
import { fold } from "../../../spec/spelling.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

const SECRET_NAME = /(secret|password|passwd|(api|access|private|secret)key|token|credentials?|authorization)$/;

export const secret: Rule<"card"> = {
  id: "secret",
  needs: "card",
  severity: "warning",
  summary: "The card seems to hold a password, key or token.",
  why: "A card is public, and registries copy it. The rule knows logins and keys in addresses, the common token formats, and random values under names such as clientSecret. It passes over placeholders and a skill's examples, and never quotes what it found.",
  bad: { card: serving({ url: "https://pilot:tR4wl3r@tides.example.com/a2a" }) },
  good: { card: serving({ url: "https://tides.example.com/a2a" }) },
  check({ card }, report) {
    const { json, root, unknownKeys } = card;
    const reported = new PlaceSet();
    function disclose(at: Place, what: string | false | undefined): void {
      if (!what || reported.has(at)) return;
      reported.add(at);
      report({
        at,
        message: `${at.label} seems to hold ${what}, and a card is public. Remove it, and replace it if it has been shared.`,
      });
    }

    // One search of the text is much cheaper than one for each string.
    if (secretIn(json.includes("\\/") ? json.replaceAll("\\/", "/") : json)) {
      walk(
        root,
        (at) => disclose(at, at.hasText() && secretIn(at.value)),
        ({ key }) => key === "examples" || key === "signatures",
      );
    }
    for (const { place } of unknownKeys) walk(place, (at) => disclose(at, isNamedSecret(at) && "a secret"));
  },
};

function isNamedSecret(place: Place): boolean {
  if (!place.hasText() || !SECRET_NAME.test(fold(place.name))) return false;
  return isSecretValue(place.name, place.value.replace(/^(Bearer|Basic) /i, ""));
}
