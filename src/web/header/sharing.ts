import type { Analysis } from "../../core/check.ts";
import { MAX_CARD_SIZE } from "../../core/limits.ts";
import { encodePermalink } from "../../core/permalink.ts";
import { exceedsCardSize } from "../../core/json/parse.ts";
import { plural } from "../../core/words.ts";
import { copyText } from "../ui/clipboard.ts";
import { type Action, notify, type Workspace } from "../workspace/state.ts";
import { markdownReport } from "./markdown-report.ts";

/** Discord's limit on a message; other chat tools allow a little more. */
const LONGEST_CHAT_LINK = 2000;

async function linkTo({ sheet: { text, spec, found, address } }: Workspace): Promise<string | undefined> {
  if (exceedsCardSize(text)) return undefined;
  return `${location.origin}${location.pathname}#${await encodePermalink({ text, spec, url: found?.address ?? address })}`;
}

export async function copyLink(workspace: Workspace): Promise<Action> {
  const link = await linkTo(workspace);
  if (!link) return notify("error", `A link holds at most ${MAX_CARD_SIZE} of text.`);
  history.replaceState(null, "", link);
  const done = (await copyText(link)) ? "Link copied." : "The link is in the address bar; copy it from there.";
  if (link.length <= LONGEST_CHAT_LINK) return notify("info", `${done} It holds the whole card; no server stores it.`);
  return notify(
    "warning",
    `${done} At ${plural(link.length, "character")} it is too long for some chat tools, which may cut it. A file is safer there.`,
  );
}

export async function copyReport(workspace: Workspace, analysis: Analysis): Promise<Action> {
  const isCopied = await copyText(markdownReport(analysis, await linkTo(workspace)));
  return isCopied
    ? notify("info", "Report copied as Markdown.")
    : notify("error", "The browser refused to copy. It allows that only on https or localhost.");
}
