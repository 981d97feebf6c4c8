import { coreBindingOf } from "../../../card/interfaces.ts";
import { repeatsIn } from "../../../common/repeats.ts";
import { removal } from "../../../fixes/fix.ts";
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
    // A hybrid's two lists may repeat each other, and 0.2 is listed beside 0.3 on purpose.
    const repeats = repeatsIn(listed, (entry) =>
      [entry.isListed && (entry.statedVersion ?? entry.version.text), entry.key].join(),
    );
    for (const [{ place }, first] of repeats) {
      const message = `${place.label} repeats ${first.place.label}. Remove it, or change what was meant to differ.`;
      report({ at: place, message, fix: () => removal(place, first.place) });
    }
  },
};
