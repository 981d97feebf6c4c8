import { once } from "../../../common/once.ts";
import type { Fix } from "../../../fixes/fix.ts";
import { asWritten } from "../../../fixes/losses.ts";
import { numbersWrittenDifferently } from "../../../json/literals.ts";
import { parseText } from "../../../json/parse.ts";
import { Place, walk } from "../../../json/place.ts";
import type { ShadowedMember } from "../../../json/syntax.ts";
import { canonicalText, type Json } from "../../../json/value.ts";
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

    const unequalNumbers = once(() => numbersWrittenDifferently(json));

    for (const member of shadowed) {
      const place = root.atPath(member.path);
      report({
        at: place,
        span: member.key,
        message: `${place.label} is written again further on. Most clients keep the later value, and some refuse the card. Keep one.`,
        fix: () => withoutEarlier(json, member, textOf(place), unequalNumbers),
      });
    }
  },
};

export const statesSecurity = ({ path }: ShadowedMember): boolean =>
  path.some((step) => /^(security|authentication)/.test(String(step)));

function withoutEarlier(json: string, member: ShadowedMember, later: string, unequalNumbers: () => Set<number>): Fix {
  const { key, whole } = member;
  const text = json.slice(key.end, whole.end).replace(/^\s*:/, "").trim().slice(0, -1).trimEnd();
  const earlier = parseText(text);
  let isSame = earlier.state === "parsed" && earlier.shadowed.length === 0 && canonicalText(earlier.value) === later;
  if (earlier.state === "parsed")
    walk(
      Place.root(earlier.value),
      ({ value }) => (isSame &&= !(typeof value === "number" && unequalNumbers().has(value))),
    );
  const drops = isSame ? undefined : `Its value was ${asWritten(text)}.`;
  // Some parsers keep the first value, so only the author can say which one decides who gets in.
  const changesAccess = !isSame && statesSecurity(member);
  return {
    title: "Remove the earlier copy",
    changesAccess,
    edits: [{ ...whole, text: "" }],
    isSuggested: !isSame,
    drops,
  };
}
