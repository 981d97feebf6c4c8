import { set } from "../../../fixes/fix.ts";
import { Place, walk } from "../../../json/place.ts";
import type { Rule } from "../../rule.ts";

/** A quick test of the whole text, escapes included, that spares most cards the walk. */
const mayHide = (json: string): boolean => /[^\0-~]/.test(json) || (json.includes("\\") && /\\[ubf]/.test(json));

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Thai, Lao, Myanmar and Khmer mark word breaks with a zero-width space. */
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
/** The flags of England, Scotland and Wales are spelt in tag characters. */
const REGIONAL_FLAG = /(\u{1f3f4}[\u{e0030}-\u{e007a}]{3,6}\u{e007f})/gu;

const KINDS: [pattern: RegExp, what: string, legitimateIn?: RegExp][] = [
  [/[\u202d\u202e]/gu, "a direction override, which shows text in another order than it is read"],
  [
    /[\u{e0000}-\u{e007f}]|\p{Variation_Selector}{2,}/gu,
    "invisible characters that can carry instructions for a model",
  ],
  [/[^\P{Cc}\t\n\r]|\p{Cs}/gu, "a control character or half a surrogate pair, which terminals and parsers mishandle"],
  [/[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/gu, "an invisible direction mark", RIGHT_TO_LEFT],
  // Joiners belong in emoji and in many scripts, but never next to plain ASCII on both sides.
  [
    /[\u200b\u2060-\u2064\ufeff]|(?<![^\0-~])[\u200c\u200d]+(?![^\0-~])/gu,
    "a zero-width character, which makes equal-looking texts differ",
    UNSPACED_SCRIPT,
  ],
];

export const hiddenCharacter: Rule<"card"> = {
  id: "hidden-character",
  needs: "card",
  severity: "warning",
  summary: "A string holds characters that a reader cannot see.",
  why: "A person then reviews one text while a model or a terminal gets another. Joiners in emoji, and marks that a script needs, are left alone, as are an extension's params.",
  fixes: "suggested",
  bad: { card: { name: "Tide\u200bTables" } },
  good: { card: { name: "Tide Tables" } },
  check({ card }, report) {
    function inspect(at: Place): void {
      const inKey = hiddenIn(at.name);
      const inValue = at.hasText() && hiddenIn(at.value);
      if (inKey) report({ at, onKey: true, message: `The key ${at.label} holds ${inKey}. Remove it.` });
      if (!inValue) return;
      report({
        at,
        message: `${at.label} holds ${inValue}. Remove it.`,
        // Whoever wrote the card should see what was hidden in it.
        fix: () => ({
          title: "Remove the hidden characters",
          changes: [set(at, cleaned(at.text!))],
          isSuggested: true,
        }),
      });
    }
    if (!mayHide(card.json)) return;
    const extensions = new Set(card.extensions.map(({ value }) => value));
    walk(card.root, inspect, ({ key, parent }) => key === "params" && extensions.has(parent!.value));
  },
};

const kindsFor = (text: string): typeof KINDS => KINDS.filter(([, , legitimateIn]) => !legitimateIn?.test(text));

function hiddenIn(text: string): string | undefined {
  if (!/[^ -~]/.test(text)) return undefined;
  const withoutFlags = text.replace(REGIONAL_FLAG, "\u{1f3f4}");
  for (const [pattern, what] of kindsFor(text)) {
    const codePoint = withoutFlags.match(pattern)?.[0].codePointAt(0);
    if (codePoint !== undefined) return `${what} (U+${codePoint.toString(16).toUpperCase().padStart(4, "0")})`;
  }
  return undefined;
}

function cleaned(text: string): string {
  const kinds = kindsFor(text);
  const clean = (part: string): string => kinds.reduce((rest, [pattern]) => rest.replace(pattern, ""), part);
  return text
    .split(REGIONAL_FLAG)
    .map((part, index) => (index % 2 === 1 ? part : clean(part)))
    .join("");
}
