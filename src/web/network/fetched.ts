import type { Found } from "../../core/agent/evidence.ts";
import { withoutSecrets } from "../../core/secrets/address.ts";
import { describeBody, resemblesCard } from "../../inspect/resemblance.ts";
import { type Action, documentsOf, type Notice, type Workspace } from "../workspace/state.ts";
import { unminified } from "../workspace/unminified.ts";

/** `workspace` is as it was when the fetch began. */
export function openFetched(found: Found, workspace: Workspace): Action {
  const { text } = found;
  const url = withoutSecrets(found.url);
  function miss(answer: string, offer?: Notice["offer"]): Action {
    const failure: Notice = { tone: "error", text: `${url} answered with ${answer}.`, offer };
    return { type: "miss", key: workspace.doc.key, address: found.address, failure };
  }
  if (text === undefined) return miss("bytes that are not UTF-8, so clients cannot read the card");
  const previous = documentsOf(workspace).findLast((each) => each.found?.url === found.url)?.found;
  const shown = unminified(text);
  const says = `Fetched ${url}${shown === text ? "" : " and formatted it."}`;
  const source = { kind: "fetch", name: new URL(found.url).host } as const;
  const doc = { text: shown, found, previous, source, address: workspace.address };
  if (resemblesCard(text)) return { type: "load", doc, says, over: workspace.doc };
  return miss(`${describeBody(text)}, not a card`, { label: "Open it", action: { type: "load", doc, says } });
}
