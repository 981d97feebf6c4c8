import { routeOf } from "../../../card/interfaces.ts";
import { parseVersion } from "../../../card/layout.ts";
import { isSameJson } from "../../../json/value.ts";
import { removal } from "../../../repair/fixes.ts";
import { repeatsIn } from "../../repeats.ts";
import type { CardRule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const repeatedInterface: CardRule = {
  id: "repeated-interface",
  severity: "warning",
  section: "8.3.1",
  summary: "The same address, binding, version and tenant are listed twice.",
  why: "The second entry adds nothing, and is usually a copy that was meant to be changed. A 0.3 card may repeat its main url among the additional interfaces.",
  bad: serving({}, {}),
  good: serving({}, { protocolBinding: "HTTP+JSON" }),
  check(card, report) {
    const listed = card.allInterfaces.filter((entry) => entry.url.hasText() && entry.place !== entry.url);
    const repeats = repeatsIn(
      listed,
      (entry) =>
        `${entry.layout} ${parseVersion(entry.version.value)?.majorMinor ?? entry.version.text} ${routeOf(entry)}`,
    );
    for (const [{ place }, first] of repeats) {
      const message = `${place.label} repeats ${first.place.label}. Remove it, or change what was meant to differ.`;
      report({ at: place, message, fix: removal(place, !isSameJson(place.value, first.place.value)) });
    }
  },
};
