import { isSameJson, tryParse } from "../../../json/value.ts";
import { preview } from "../../../words.ts";
import type { CardRule } from "../../rule.ts";
import { exampleText } from "../../samples.ts";

export const duplicateKey: CardRule = {
  id: "duplicate-key",
  severity: "warning",
  summary: "An object has the same key twice.",
  why: "Most parsers keep the last value, some the first, and protobuf's refuse the card. Two readers can then see different cards, and a signature cannot say which it covers. Cardlens judges the last value.",
  bad: exampleText({}).replace('"version"', '"version": "1.3.0",\n  "version"'),
  good: { version: "1.4.0" },
  check({ shadowed, root, json }, report) {
    for (const { path, key, whole } of shadowed) {
      const place = root.atPath(path);
      const hidden = tryParse(json.slice(key.end, whole.end).replace(/^\s*:/, "").trimEnd().slice(0, -1)) ?? null;
      const drops = isSameJson(hidden, place.value) ? undefined : `Its value was ${preview(hidden)}.`;
      report({
        at: place,
        span: key,
        message: `${place.label} is written again further on. Most clients keep the later value, and some refuse the card. Keep one.`,
        fix: {
          title: "Remove the earlier copy",
          edits: [{ ...whole, text: "" }],
          needsReview: drops !== undefined,
          drops,
        },
      });
    }
  },
};
