// Everything that the page asks of an agent. It lives above the tabs, so that a job outlasts a change of tab.
import { type Dispatch, type SetStateAction, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Discovery, HeldBack } from "../../core/agent/evidence.ts";
import type { UncheckedReport } from "../../core/report/report.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import type { Caller } from "./credentials.ts";
import { onDemand } from "./on-demand.ts";
import { NO_SIGN_IN, type SignIn } from "./sign-in.ts";
import { type Job, useJob } from "./useJob.ts";

export interface Connection extends Caller {
  fetching: Job<"fetch">;
  probing: Job<"liveCheck">;
  sending: Job<"testMessage">;
  /** The test message as it is being typed. */
  message: string;
  setMessage: Dispatch<SetStateAction<string>>;
  fetchingKeys: Job<"keys">;
  fetchingToken: Job<"token">;
  fetchCard: () => void;
  /** Why the last fetch gave no card, for as long as that leads the verdict and the address stays the same. */
  miss?: UncheckedReport;
  /** The verdict leads with a fetch that gave no card, so no earlier result may look like its own. */
  hasFailedFetch: boolean;
  /** Where that fetch went without the credentials. */
  heldBack?: HeldBack;
  changeSignIn: (origin: string, change: (signIn: SignIn) => SignIn) => void;
}

const loadFetched = onDemand(() => import("./fetched.ts"));
const loadCredentials = onDemand(() => import("./credentials.ts"));

export function useConnection(workspace: Workspace, onMiss: () => void): Connection {
  const { address, doc, failedFetch } = workspace;
  const dispatch = useDispatch();
  const [signIns, setSignIns] = useState<Record<string, SignIn>>({});
  const caller = { address, signIns, publicOnly: doc.found?.zone === "public" };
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

  // What was asked about one document must not be answered under the next.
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
    const request = (await loadCredentials()).fetchRequestOf(caller);
    fetching.start({ ...request, looksForAgent: true }, { onResult: show, onError });
  }

  return {
    ...caller,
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
    changeSignIn: (origin, change) => setSignIns((all) => ({ ...all, [origin]: change(all[origin] ?? NO_SIGN_IN) })),
  };
}
