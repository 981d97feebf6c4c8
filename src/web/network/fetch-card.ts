// A fetch ends in a card or in a miss, also when it is cancelled. A miss leaves the editor's text alone.
import type { Found, NotFound } from "../../core/agent/evidence.ts";
import { withoutSecrets } from "../../core/secrets/address.ts";
import { describeBody, resemblesCard } from "../../inspect/resemblance.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { type Action, documentsOf, type Notice, type Workspace } from "../workspace/state.ts";
import { unminified } from "../workspace/unminified.ts";
import { fetchRequestOf, originOf, type RequestContext } from "./credentials.ts";
import type { Job } from "./useJob.ts";

/** `workspace` is as it was when the fetch began. */
export function startFetch(
  job: Job<"fetch">,
  workspace: Workspace,
  context: RequestContext,
  dispatch: (action: Action) => void,
): void {
  const { address } = context;
  const origin = originOf(address);
  const miss = (failure: Notice): void => dispatch({ type: "miss", address, failure });
  dispatch({ type: "fetch", address, origin });
  job.start(
    { ...fetchRequestOf(context), looksForAgent: true },
    {
      async onResult(discovery, signal) {
        const action =
          discovery.status === "found" ? openFetched(discovery, workspace) : await missOf(discovery, address);
        if (!signal.aborted) dispatch(action);
      },
      onError: (text) => miss({ tone: "error", text }),
      onCancel: () => miss({ tone: "warning", text: `You cancelled the fetch from ${origin ?? "that address"}.` }),
    },
  );
}

async function missOf(search: NotFound, address: string): Promise<Action> {
  const report = await backgroundAnalyzer.worker.run((api) => api.reportNotFound(search));
  const failure = { tone: report.status === "protected" ? "warning" : "error", text: report.message } as const;
  return { type: "miss", address, failure, report, heldBack: search.heldBack };
}

function openFetched(found: Found, workspace: Workspace): Action {
  const { text } = found;
  const { address } = workspace;
  const url = withoutSecrets(found.url);
  function miss(answer: string, offer?: Notice["offer"]): Action {
    return { type: "miss", address, failure: { tone: "error", text: `${url} answered with ${answer}.`, offer } };
  }
  if (text === undefined) return miss("bytes that are not UTF-8, so clients cannot read the card");
  const previous = documentsOf(workspace).findLast((each) => each.found?.url === found.url)?.found;
  const shown = unminified(text);
  const says = `Fetched ${url}${shown === text ? "" : " and formatted it."}`;
  const source = { kind: "fetch", name: new URL(found.url).host } as const;
  const doc = { text: shown, found, previous, source, address };
  if (resemblesCard(text)) return { type: "load", doc, says, over: workspace.doc };
  return miss(`${describeBody(text)}, not a card`, { label: "Open it", action: { type: "load", doc, says } });
}
