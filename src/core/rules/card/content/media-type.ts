import { isMediaType, mediaTypeMeantBy } from "../../../card/media-types.ts";
import { quote } from "../../../common/words.ts";
import { type Fix, removal, replaceWith } from "../../../fixes/fix.ts";
import type { TextPlace } from "../../../json/place.ts";
import type { Rule } from "../../rule.ts";

export const mediaType: Rule<"card"> = {
  id: "media-type",
  needs: "card",
  severity: "warning",
  summary: "An input or output mode is not a media type.",
  why: 'Callers match their own media types against these lists, and "text/plain" does not match "text". Wildcards and parameters are fine.',
  fixes: "safe",
  bad: { card: { defaultInputModes: ["text"] } },
  good: { card: { defaultInputModes: ["text/plain"] } },
  check({ card }, report) {
    const listed = new Map<unknown, Set<unknown>>();
    for (const mode of card.strings.mediaType) {
      if (isMediaType(mode.value)) continue;
      const meant = mediaTypeMeantBy(mode.value);
      const list = mode.parent!.value as unknown[];
      if (!listed.has(list)) listed.set(list, new Set(list));
      const isRepeat = listed.get(list)!.has(meant);
      listed.get(list)!.add(meant);
      const advice = meant ? `Write ${quote(meant)}.` : 'Write one such as "text/plain" or "application/json".';
      report({
        at: mode,
        faultKey: mode.value,
        message: `${mode.label} is ${quote(mode.value)}, which is not a media type, so callers that match on it find nothing. ${advice}`,
        fix: () => (meant ? fixOf(mode, meant, isRepeat) : undefined),
      });
    }
  },
};

function fixOf(mode: TextPlace, meant: string, isRepeat: boolean): Fix {
  return isRepeat ? { ...removal(mode), dropsSafely: true } : replaceWith(mode, meant);
}
