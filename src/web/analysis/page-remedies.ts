// Where the engine's advice names the command, the page names one of its own buttons.
import { parseWebUrl } from "../../core/common/urls.ts";
import { MAX_CARD_SIZE, exceedsCardSize } from "../../core/common/limits.ts";
import type { Finding, Report } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { findCard } from "../../core/text/find-in-text.ts";

const SEVERAL = "The text holds more than one card, and clients expect a single one.";
const SIGN_IN = "Use Sign in, in the Connection tab.";

export const PAGE_SETTINGS: Settings = { convertWith: "Convert, which the Problems tab offers for a valid card" };

/** By rule. Undefined keeps the rule's own message. */
const MESSAGES: Record<string, (finding: Finding, text: string) => string | undefined> = {
  "wrapped-card": ({ fix }) =>
    fix
      ? `The card is inside other JSON or a string, and clients look for its fields at the top level. Press "${fix.title}".`
      : `${SEVERAL} Open its cards with the button above.`,
  "text-around-json"(_finding, text) {
    const card = findCard(text);
    if (!card || !/^[\s,]*\{(?! \[)/.test(text.slice(card.end, card.end + 1000))) return undefined;
    return "A second JSON document follows the card, and clients expect a single one. If each stands on one line, they open as a table.";
  },
  "limit-exceeded": (_finding, text) =>
    exceedsCardSize(text)
      ? `The text is larger than the limit of ${MAX_CARD_SIZE}, so it was not checked. Move bulky data out of the card and link to it. A list of cards opens as a table.`
      : undefined,
  "not-json"(_finding, text) {
    const start = text.trim();
    if (start.startsWith("-----BEGIN")) return "This is a key, not a card. A public key goes in the Signatures tab.";
    const isAddress = !/\s/.test(start) && parseWebUrl(start) !== undefined;
    return isAddress ? "This is an address, not a card. Enter it as the Agent URL, and press Fetch." : undefined;
  },
};

export function withPageRemedies(report: Report, text: string, { live, sent }: Evidence = {}): Report {
  // The page has no setting for how long a message may take.
  const isOverdue = sent?.call.failure === "timeout" || ["submitted", "working"].includes(sent?.answer?.state ?? "");
  const findings = report.findings.map((finding) => ({
    ...finding,
    message: MESSAGES[finding.rule]?.(finding, text) ?? finding.message,
    ...(isOverdue && finding.rule === "test-message" && { remedy: undefined }),
  }));
  const calls = [sent?.call, ...(live?.observations ?? []).map((observation) => observation.calls.reachable)];
  const { conclusion } = report;
  const needsSignIn = conclusion?.outcome === "untried" && calls.some((call) => call?.signal === "sign-in");
  return { ...report, findings, ...(needsSignIn && { conclusion: { ...conclusion, next: SIGN_IN } }) };
}
