import type { Found } from "../../core/evidence.ts";
import { withoutSecrets } from "../../core/permalink.ts";
import { describeBody, resemblesCard } from "../../inspect/resemblance.ts";
import { type Action, documentsOf, notify, type Workspace } from "../workspace/state.ts";
import { unminified } from "../workspace/unminified.ts";

/** `workspace` is as it was when the fetch began. */
export function openFetched(found: Found, workspace: Workspace): Action {
  const { text } = found;
  const url = withoutSecrets(found.url);
  if (text === undefined)
    return notify("error", `${url} answered with bytes that are not UTF-8, so clients cannot read the card.`);
  const previous = documentsOf(workspace).findLast((each) => each.found?.url === found.url)?.found;
  const shown = unminified(text);
  const says = `Fetched ${url}${shown === text ? "" : " and formatted it."}`;
  const doc = { text: shown, found, previous, source: { kind: "fetch", name: new URL(found.url).host } as const };
  if (resemblesCard(text)) return { type: "load", doc, says, over: workspace.doc };
  const offer = { label: "Open it", action: { type: "load", doc, says } } as const;
  return {
    type: "notify",
    notice: { tone: "error", text: `${url} answered with ${describeBody(text)}, not a card.`, offer },
  };
}
