// Everything that the page asks of an agent. It lives above the tabs, so that a job outlasts a change of tab.
import { type Dispatch, type SetStateAction, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Discovery, HeldBack } from "../../core/evidence.ts";
import type { UncheckedReport } from "../../core/report.ts";
import { secretsOfAddress } from "../../core/secrets/address.ts";
import { secretsOfCredentials } from "../../core/secrets/credentials.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { notify, useDispatch, type Workspace } from "../workspace/state.ts";
import type { Caller } from "./credentials.ts";
import { onDemand } from "./on-demand.ts";
import { NO_SIGN_IN, type SignIn } from "./sign-in.ts";
import { type Job, useJob } from "./useJob.ts";

export interface Connection extends Caller {
  fetching: Job<"fetch">;
  probing: Job<"live">;
  locatingAuth: Job<"authEndpoints">;
  sending: Job<"send">;
  /** The test message as it is being typed. */
  message: string;
  setMessage: Dispatch<SetStateAction<string>>;
  fetchingKeys: Job<"keys">;
  fetchingToken: Job<"token">;
  fetchCard: () => void;
  /** Why the last fetch gave no card, for as long as the address and the document stay the same. */
  miss?: UncheckedReport;
  /** Where that fetch went without the credentials. */
  heldBack?: HeldBack;
  changeSignIn: (origin: string, change: (signIn: SignIn) => SignIn) => void;
  /** The credentials in every request sent so far, since a reply may still echo one that the user has removed. */
  secrets: string[];
}

const loadFetched = onDemand(() => import("./fetched.ts"));
const loadCredentials = onDemand(() => import("./credentials.ts"));

export function useConnection(workspace: Workspace, onMiss: () => void): Connection {
  const { address, doc } = workspace;
  const dispatch = useDispatch();
  const [signIns, setSignIns] = useState<Record<string, SignIn>>({});
  const caller = { address, signIns, publicOnly: doc.found?.zone === "public" };
  const [secrets, setSecrets] = useState<string[]>([]);
  function remember(request: JobRequest): void {
    const added = [...secretsOfCredentials(request), ...secretsOfAddress(request.address ?? "")].filter(
      (secret) => !secrets.includes(secret),
    );
    if (added.length > 0) setSecrets([...secrets, ...added]);
  }
  const fetching = useJob("fetch", remember);
  const probing = useJob("live", remember);
  const locatingAuth = useJob("authEndpoints", remember);
  const sending = useJob("send", remember);
  const [message, setMessage] = useState("");
  const fetchingKeys = useJob("keys", remember);
  const fetchingToken = useJob("token", remember);
  const [missed, setMissed] = useState<{
    report: UncheckedReport;
    key: number;
    address: string;
    heldBack?: HeldBack;
  }>();
  const miss = missed?.key === doc.key && missed.address === address ? missed.report : undefined;

  // What was asked about one document must not be answered under the next.
  const cancelCalls = useEffectEvent(() =>
    [probing, locatingAuth, sending, fetchingKeys, fetchingToken].forEach((job) => job.cancel()),
  );
  useLayoutEffect(() => cancelCalls(), [doc.key]);

  /** A fetch that fails leaves the editor's text alone. */
  async function show(discovery: Discovery, request: JobRequest): Promise<void> {
    if (discovery.status === "found") return dispatch((await loadFetched()).openFetched(discovery, workspace));
    const report = await backgroundAnalyzer.worker.run((api) =>
      api.reportMiss(discovery, secretsOfCredentials(request)),
    );
    setMissed({ report, key: doc.key, address, heldBack: discovery.heldBack });
    dispatch(notify(report.status === "protected" ? "warning" : "error", report.message));
    onMiss();
  }

  const onError = (message: string): void => dispatch(notify("error", message));

  async function fetchCard(): Promise<void> {
    setMissed(undefined);
    const request = (await loadCredentials()).fetchRequestOf(caller);
    fetching.start(request, { onResult: (discovery) => show(discovery, request), onError });
  }

  return {
    ...caller,
    fetching,
    probing,
    locatingAuth,
    sending,
    message,
    setMessage,
    fetchingKeys,
    fetchCard: () => void fetchCard().catch((error: Error) => onError(error.message)),
    fetchingToken,
    miss,
    heldBack: miss && missed?.heldBack,
    secrets,
    changeSignIn: (origin, change) => setSignIns((all) => ({ ...all, [origin]: change(all[origin] ?? NO_SIGN_IN) })),
  };
}
