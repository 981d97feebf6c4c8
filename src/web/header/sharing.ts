import { MAX_CARD_SIZE, exceedsCardSize } from "../../core/common/limits.ts";
import { plural, series } from "../../core/common/words.ts";
import { backgroundAnalyzer, hasKey } from "../analysis/Analyzer.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import { showOpenedLink } from "../workspace/links.ts";
import { type Action, type CardDocument, notify } from "../workspace/state.ts";
import type { SharingApi } from "./sharing.worker.ts";

export type ShareKind = "Share" | "Copy report";

export interface Shared {
  doc: CardDocument;
  /** What the user has typed in the address field. */
  typedAddress?: string;
}

interface Copy {
  text: string;
  notice: (isCopied: boolean) => Action;
}

/** Discord's limit on a message; other chat tools allow a little more. */
const LONGEST_CHAT_LINK = 2000;

const sharer = new WorkerClient<SharingApi>(
  () => new Worker(new URL("./sharing.worker.ts", import.meta.url), { type: "module" }),
);

/** What to copy, or the reasons to ask first. */
export async function prepare(
  kind: ShareKind,
  input: Shared,
  isConfirmed: boolean,
): Promise<Copy | { reasons: string[] }> {
  const { doc } = input;
  if (doc.text.trim() === "") throw new Error(doc.fault ?? "The editor is empty, so there is no card to share.");
  const reasons = isConfirmed ? [] : await sharer.run((api) => api.disclosuresIn(doc.text, doc.found));
  if (reasons.length > 0) return { reasons };
  return kind === "Share" ? prepareLink(input) : prepareReport(input);
}

async function linkTo({ doc: { text, spec, found, address }, typedAddress }: Shared): Promise<string | undefined> {
  if (exceedsCardSize(text)) return undefined;
  const fragment = await sharer.run((api) =>
    api.encodePermalink({ text, spec, url: found?.address ?? typedAddress ?? address }),
  );
  return `${location.origin}${location.pathname}#${fragment}`;
}

async function prepareLink(input: Shared): Promise<Copy> {
  const link = await linkTo(input);
  if (!link) throw new Error(`A link holds at most ${MAX_CARD_SIZE} of text.`);
  showOpenedLink(link);
  return { text: link, notice: (isCopied) => linkNotice(link, isCopied, evidenceNotInLink(input.doc)) };
}

/** The evidence that the report on screen uses and a link does not hold. */
function evidenceNotInLink({ found, live, sent, keys }: CardDocument): string[] {
  const sources = { "the fetch": found, "the live check": live, "the test message": sent, "a key": hasKey(keys) };
  return Object.entries(sources).flatMap(([name, source]) => (source ? [name] : []));
}

function linkNotice(link: string, isCopied: boolean, sources: string[]): Action {
  const done = isCopied ? "Link copied." : "The link is in the address bar; copy it from there.";
  const warnings = [
    sources.length > 0 &&
      `Findings from ${series(sources)} do not travel with it, so its verdict may differ. Copy report includes them.`,
    link.length > LONGEST_CHAT_LINK &&
      `At ${plural(link.length, "character")} it is too long for some chat tools, which may cut it. A file is safer there.`,
  ].filter(Boolean);
  if (warnings.length > 0) return notify("warning", [done, ...warnings].join(" "));
  return notify("info", `${done} It holds the whole card; no server stores it.`);
}

/** The report on screen may still be that of an earlier text, so this makes its own. */
async function prepareReport(input: Shared): Promise<Copy> {
  const { report, verified } = await backgroundAnalyzer.analyze(input.doc);
  if (verified.keyFault) throw new Error(`${verified.keyFault} Correct or clear the key in the Signatures tab.`);
  const markdown = await sharer.run((api) => api.cardSection(report, "Agent Card check"));
  const link = (await linkTo(input))?.replaceAll("(", "%28").replaceAll(")", "%29");
  return {
    text: `${markdown}\n${link ? `\n[Open the card in Cardlens](${link})\n` : ""}`,
    notice: (isCopied) =>
      isCopied
        ? notify("info", "Report copied as Markdown.")
        : notify("error", "The browser refused to copy. It allows that only on https or localhost."),
  };
}
