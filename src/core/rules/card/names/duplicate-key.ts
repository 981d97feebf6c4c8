import { Place } from "../../../json/place.ts";
import type { ShadowedMember } from "../../../json/syntax.ts";
import { canonicalText, type Json, tryParse } from "../../../json/value.ts";
import type { Fix } from "../../../repair/fixes.ts";
import { preview } from "../../../words.ts";
import type { Rule } from "../../rule.ts";
import { exampleText } from "../../samples.ts";

export const duplicateKey: Rule<"card"> = {
  id: "duplicate-key",
  needs: "card",
  severity: "warning",
  summary: "An object has the same key twice.",
  why: "Most parsers keep the last value, some the first, and protobuf's refuse the card. Two readers can then see different cards, and a signature cannot say which it covers. Cardlens judges the last value.",
  fixes: "suggested",
  bad: { text: exampleText({}).replace('"version"', '"version": "1.3.0",\n  "version"') },
  good: { card: { version: "1.4.0" } },
  check({ card }, report) {
    const { shadowed, root, json } = card;
    // One key can be written thousands of times before a large value.
    const texts = new Map<Json | undefined, string>();
    const textOf = ({ value }: Place): string => texts.get(value) ?? texts.set(value, canonicalText(value)).get(value)!;

    for (const member of shadowed) {
      const place = root.atPath(member.path);
      report({
        at: place,
        span: member.key,
        message: `${place.label} is written again further on. Most clients keep the later value, and some refuse the card. Keep one.`,
        fix: () => withoutEarlier(json, member, textOf(place)),
      });
    }
  },
};

function withoutEarlier(json: string, { key, whole }: ShadowedMember, later: string): Fix {
  const earlier = tryParse(json.slice(key.end, whole.end).replace(/^\s*:/, "").trimEnd().slice(0, -1)) ?? null;
  const drops = canonicalText(earlier) === later ? undefined : `Its value was ${preview(earlier)}.`;
  return { title: "Remove the earlier copy", edits: [{ ...whole, text: "" }], isSuggested: drops !== undefined, drops };
}
