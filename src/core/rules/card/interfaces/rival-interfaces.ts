import { coreBindingOf } from "../../../card/interfaces.ts";
import { repeatsIn } from "../../../common/repeats.ts";
import { CURRENT } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const rivalInterfaces: Rule<"card"> = {
  id: "rival-interfaces",
  needs: "card",
  severity: "warning",
  section: "8.3.2",
  summary: "Two different 1.0 interfaces have the same binding.",
  why: "The spec says to take the first. The Python client does, but the JS client takes the last, so a fallback address gets all of its calls.",
  bad: { card: serving({}, { url: "https://backup.example.com/a2a" }) },
  good: { card: serving({}, { url: "https://tides.example.com/rest", protocolBinding: "HTTP+JSON" }) },
  check({ card }, report) {
    const current = card.interfaces.filter(
      (entry) => entry.isListed && entry.version.value === CURRENT && entry.address,
    );
    const rivals = repeatsIn(current, ({ bindingName }) => coreBindingOf(bindingName));
    // Of each binding's later entries only the last is ever used.
    for (const [first, entry] of new Map(rivals.map(([later, earliest]) => [earliest, later]))) {
      if (entry.key === first.key) continue;
      report({
        at: entry.place,
        message: `${entry.place.label} has the same binding and version as ${first.place.label}. The JS client calls the last such entry and the Python client the first. Keep one, unless either will do.`,
      });
    }
  },
};
