import { isList } from "../../spec.ts";
import type { CardRule } from "../rule.ts";

export const emptyValue: CardRule = {
  id: "empty-value",
  severity: "error",
  section: "5.7",
  summary: "A required string or list is empty.",
  why: "In 1.0 an empty value cannot be told from an absent one, so the field counts as missing. 0.3 asks only that the field be there; in a 0.3 card this is a warning.",
  bad: { defaultInputModes: [] },
  good: { defaultInputModes: ["text/plain"] },
  isFallback: true,
  check(card, report) {
    for (const { kind, place, type } of card.faults) {
      if (kind !== "empty") continue;
      const advice = isList(type) ? "Add at least one entry." : "Give it a value.";
      report({ at: place, message: `${place.label} is empty, which A2A 1.0 treats as missing. ${advice}` });
    }
    if (card.version === "1.0") return;

    const { root, skills } = card;
    const places = [
      ...["name", "description", "version", "defaultInputModes", "defaultOutputModes", "skills"].map((name) =>
        root.field(name),
      ),
      ...["organization", "url"].map((name) => root.field("provider").field(name)),
      ...skills.flatMap((skill) => ["id", "name", "description", "tags"].map((name) => skill.field(name))),
    ];
    const faulty = new Set(card.faults.map((fault) => fault.place.pointer));
    for (const place of places) {
      const isEmpty = place.value === "" || (Array.isArray(place.value) && place.value.length === 0);
      if (!isEmpty || faulty.has(place.pointer)) continue;
      report({
        at: place,
        severity: "warning",
        message: `${place.label} is empty. 0.3 allows that, but it tells callers nothing and 1.0 forbids it. Fill it in.`,
      });
    }
  },
};
