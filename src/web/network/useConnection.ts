// Everything that the page asks of an agent. The state is above the tabs, so a job keeps running when the tab changes.
import { type Dispatch, type SetStateAction, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Discovery, HeldBack } from "../../core/agent/evidence.ts";
import type { UncheckedReport } from "../../core/report/report.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import type { RequestContext } from "./credentials.ts";
import { onDemand } from "./on-demand.ts";
import { NO_CREDENTIALS, type EnteredCredentials } from "./entered-credentials.ts";
import { type Job, useJob } from "./useJob.ts";

export interface Connection extends RequestContext {
  fetching: Job<"fetch">;
  probing: Job<"liveCheck">;
  sending: Job<"testMessage">;
  /** The test message as it is being typed. */
  message: string;
  setMessage: Dispatch<SetStateAction<string>>;
  fetchingKeys: Job<"keys">;
  fetchingToken: Job<"token">;
  fetchCard: () => void;
  /** Why the last fetch gave no card. Set while the verdict shows that failure and the address is unchanged. */
  miss?: UncheckedReport;
  /** The verdict shows a failed fetch, so panels must hide earlier results that could be mistaken for that fetch's. */
  hasFailedFetch: boolean;
  /** The origin that the failed fetch reached without the user's credentials. */
  heldBack?: HeldBack;
  changeCredentials: (origin: string, change: (entered: EnteredCredentials) => EnteredCredentials) => void;
}

const loadFetched = onDemand(() => import("./fetched.ts"));
const loadCredentials = onDemand(() => import("./credentials.ts"));

export function useConnection(workspace: Workspace, onMiss: () => void): Connection {
  const { address, doc, failedFetch } = workspace;
  const dispatch = useDispatch();
  const [credentialsByOrigin, setCredentialsByOrigin] = useState<Record<string, EnteredCredentials>>({});
  const context = { address, credentialsByOrigin, publicOnly: doc.found?.zone === "public" };
  const fetching = useJob("fetch");
  const probing = useJob("liveCheck");
  const sending = useJob("testMessage");
  const [message, setMessage] = useState("");
  const fetchingKeys = useJob("keys");
  const fetchingToken = useJob("token");
  const [missed, setMissed] = useState<{
    report: UncheckedReport;
    key: number;
    address: string;
    heldBack?: HeldBack;
  }>();
  const miss = failedFetch && missed?.key === doc.key && missed.address === address ? missed.report : undefined;

  // Cancel running calls when the document changes, so that their results do not attach to the new document.
  const cancelCalls = useEffectEvent(() =>
    [probing, sending, fetchingKeys, fetchingToken].forEach((job) => job.cancel()),
  );
  useLayoutEffect(() => cancelCalls(), [doc.key]);

  /** A fetch that fails leaves the editor's text alone. */
  async function show(discovery: Discovery): Promise<void> {
    if (discovery.status === "found") return dispatch((await loadFetched()).openFetched(discovery, workspace));
    const report = await backgroundAnalyzer.worker.run((api) => api.reportNotFound(discovery));
    setMissed({ report, key: doc.key, address, heldBack: discovery.heldBack });
    const failure = { tone: report.status === "protected" ? "warning" : "error", text: report.message } as const;
    dispatch({ type: "miss", key: doc.key, address: discovery.address, failure });
    onMiss();
  }

  const onError = (text: string): void => dispatch({ type: "miss", key: doc.key, failure: { tone: "error", text } });

  async function fetchCard(): Promise<void> {
    setMissed(undefined);
    const request = (await loadCredentials()).fetchRequestOf(context);
    fetching.start({ ...request, looksForAgent: true }, { onResult: show, onError });
  }

  return {
    ...context,
    fetching,
    probing,
    sending,
    message,
    setMessage,
    fetchingKeys,
    fetchCard: () => void fetchCard().catch((error: Error) => onError(error.message)),
    fetchingToken,
    miss,
    hasFailedFetch: failedFetch !== undefined,
    heldBack: miss && missed?.heldBack,
    changeCredentials: (origin, change) =>
      setCredentialsByOrigin((all) => ({ ...all, [origin]: change(all[origin] ?? NO_CREDENTIALS) })),
  };
}
