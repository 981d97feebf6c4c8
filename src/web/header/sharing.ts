import { exceedsCardSize } from "../../core/json/parse.ts";
import { MAX_CARD_SIZE } from "../../core/limits.ts";
import { encodePermalink } from "../../core/permalink.ts";
import { plural } from "../../core/words.ts";
import { type AnalysisInput, backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import { showOpenedLink } from "../workspace/links.ts";
import { type Action, type CardDocument, notify } from "../workspace/state.ts";
import type { DisclosuresApi } from "./disclosures.worker.ts";
import { markdownReport } from "./markdown-report.ts";

export type ShareKind = "Share" | "Copy report";

interface Copy {
  text: string;
  notice: (isCopied: boolean) => Action;
}

/** Discord's limit on a message; other chat tools allow a little more. */
const LONGEST_CHAT_LINK = 2000;

const scanner = new WorkerClient<DisclosuresApi>(
  () => new Worker(new URL("./disclosures.worker.ts", import.meta.url), { type: "module" }),
);

/** What to copy, or the reasons to ask first. */
export async function prepare(
  kind: ShareKind,
  input: AnalysisInput,
  isConfirmed: boolean,
): Promise<Copy | { reasons: string[] }> {
  const { doc, secrets } = input;
  const reasons = isConfirmed ? [] : await scanner.run((api) => api.disclosuresIn(doc.text, secrets));
  if (reasons.length > 0) return { reasons };
  return kind === "Share" ? prepareLink(doc) : prepareReport(input);
}

async function linkTo({ text, spec, found, address }: CardDocument): Promise<string | undefined> {
  if (exceedsCardSize(text)) return undefined;
  return `${location.origin}${location.pathname}#${await encodePermalink({ text, spec, url: found?.address ?? address })}`;
}

async function prepareLink(doc: CardDocument): Promise<Copy> {
  const link = await linkTo(doc);
  if (!link) throw new Error(`A link holds at most ${MAX_CARD_SIZE} of text.`);
  showOpenedLink(link);
  return { text: link, notice: (isCopied) => linkNotice(link, isCopied) };
}

function linkNotice(link: string, isCopied: boolean): Action {
  const done = isCopied ? "Link copied." : "The link is in the address bar; copy it from there.";
  if (link.length <= LONGEST_CHAT_LINK) return notify("info", `${done} It holds the whole card; no server stores it.`);
  return notify(
    "warning",
    `${done} At ${plural(link.length, "character")} it is too long for some chat tools, which may cut it. A file is safer there.`,
  );
}

/** The report on screen may still be that of an earlier text, so this makes its own. */
async function prepareReport(input: AnalysisInput): Promise<Copy> {
  const { report } = await backgroundAnalyzer.analyze(input);
  return {
    text: markdownReport(report, await linkTo(input.doc)),
    notice: (isCopied) =>
      isCopied
        ? notify("info", "Report copied as Markdown.")
        : notify("error", "The browser refused to copy. It allows that only on https or localhost."),
  };
}
