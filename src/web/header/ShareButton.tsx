import type { ReactNode } from "react";
import type { Analysis } from "../../core/check.ts";
import { encodePermalink, PermalinkError } from "../../core/permalink.ts";
import { plural } from "../../core/words.ts";
import { copyText } from "../ui/clipboard.ts";
import { type Action, notify, useDispatch, type Workspace } from "../workspace/state.ts";
import { DisclosingButton } from "./DisclosingButton.tsx";

/** Discord's limit on a message; other chat tools allow a little more. */
const LONGEST_CHAT_LINK = 2000;

async function share({ sheet: { text, spec }, address }: Workspace): Promise<Action> {
  try {
    const link = `${location.origin}${location.pathname}#${await encodePermalink({ text, spec, url: address })}`;
    history.replaceState(null, "", link);
    const done = (await copyText(link)) ? "Link copied." : "The link is in the address bar; copy it from there.";
    if (link.length <= LONGEST_CHAT_LINK)
      return notify("info", `${done} It holds the whole card; no server stores it.`);
    return notify(
      "warning",
      `${done} At ${plural(link.length, "character")} it is too long for some chat tools, which may cut it. A file is safer there.`,
    );
  } catch (error) {
    if (error instanceof PermalinkError) return notify("error", error.message);
    throw error;
  }
}

export function ShareButton({ workspace, analysis }: { workspace: Workspace; analysis: Analysis }): ReactNode {
  const dispatch = useDispatch();
  return (
    <DisclosingButton analysis={analysis} onConfirm={() => void share(workspace).then(dispatch)}>
      Share
    </DisclosingButton>
  );
}
