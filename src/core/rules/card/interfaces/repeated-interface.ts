import { coreBindingOf } from "../../../card/interfaces.ts";
import { type Interface, routeOf } from "../../../card/interfaces.ts";
import { removal } from "../../../repair/fixes.ts";
import { parseVersion } from "../../../spec/versions.ts";
import { repeatsIn } from "../../repeats.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const repeatedInterface: Rule<"card"> = {
  id: "repeated-interface",
  needs: "card",
  severity: "warning",
  section: "8.3.1",
  summary: "The same address, binding, version and tenant are listed twice.",
  why: "The second entry adds nothing, and is usually a copy that was meant to be changed. A 0.3 card may repeat its main url among the additional interfaces.",
  fixes: "safe",
  bad: { card: serving({}, {}) },
  good: { card: serving({}, { protocolBinding: "HTTP+JSON" }) },
  check({ card }, report) {
    const listed = card.allInterfaces.filter((entry) => entry.url.hasText() && !entry.isMain);
    // Only interfaces with one binding can be alike, and most cards have one for each.
    if (repeatsIn(listed, ({ bindingName }) => coreBindingOf(bindingName) ?? "").length === 0) return;
    // The additional interfaces of 0.3 all have the card's version.
    const versionOf = ({ isListed, version }: Interface): string | undefined =>
      isListed ? (parseVersion(version.value)?.majorMinor ?? version.text) : "";
    const repeats = repeatsIn(listed, (entry) => `${versionOf(entry)} ${routeOf(entry)}`);
    for (const [{ place }, first] of repeats) {
      const message = `${place.label} repeats ${first.place.label}. Remove it, or change what was meant to differ.`;
      report({ at: place, message, fix: () => removal(place, first.place) });
    }
  },
};
