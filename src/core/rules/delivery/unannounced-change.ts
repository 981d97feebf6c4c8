import { isSameCard } from "../../agent/same-card.ts";
import { quote } from "../../common/words.ts";
import { parseWithinLimits } from "../../json/parse.ts";
import { Place } from "../../json/place.ts";
import type { Rule } from "../rule.ts";
import { changedSince } from "../sample-evidence.ts";

const versionIn = (text = ""): string | undefined => Place.root(parseWithinLimits(text) ?? null).at("version").text;

export const unannouncedChange: Rule<"delivery"> = {
  id: "unannounced-change",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "The card changed between two fetches, and its ETag or version did not.",
  why: "Clients that rely on either keep the old card. Cardlens compares two requests of one inspection, and the page also compares with its previous fetch. New signatures alone are no change.",
  bad: {
    when: "The agent was renamed since the last fetch, and its ETag and version are the same.",
    evidence: changedSince({ name: "Tides" }),
  },
  good: {
    when: "The ETag and the version changed with the name.",
    evidence: changedSince({ name: "Tides", version: "1.3.0" }, { etag: '"0"' }),
  },
  check({ found, previous }, report) {
    if (found.delivery?.changesEachTime)
      return report({
        message: "The card changes with every request, so no client can cache or verify it. Build it once.",
      });
    const repeated = found.delivery?.repeated;
    const others = [
      previous,
      repeated?.differingText ? { text: repeated.differingText, headers: repeated.headers } : undefined,
    ];
    const other = others.find((fetch) => fetch && !isSameCard(fetch.text, found.text));
    if (!other) return;
    const version = versionIn(found.text);
    if (found.headers.etag && other.headers.etag === found.headers.etag) {
      report({
        message:
          "The card changed between two fetches under the same ETag, so clients keep the old one. Derive the ETag from the text, or raise `version` with each change.",
      });
    } else if (version && versionIn(other.text) === version) {
      report({
        message: `The card changed between two fetches while \`version\` stayed ${quote(version)}, so registries that go by it miss the change. Raise it.`,
      });
    }
  },
};
