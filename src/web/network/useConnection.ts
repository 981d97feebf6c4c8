// The requests that the page has under way. They are above the tabs, so a job keeps running when the tab changes.
import { type Dispatch, type SetStateAction, useEffectEvent, useLayoutEffect, useState } from "react";
import { type Action, type CardlessFetch, notify, useDispatch, type Workspace } from "../workspace/state.ts";
import type { RequestContext } from "./credentials.ts";
import { onDemand } from "./on-demand.ts";
import { type Job, useJob } from "./useJob.ts";

export interface Connection extends RequestContext {
  /** While there is one, the page is about that address and not about the card in the editor. */
  fetch?: CardlessFetch;
  fetchCard: () => void;
  fetching: Job<"fetch">;
  probing: Job<"liveCheck">;
  sending: Job<"testMessage">;
  fetchingKeys: Job<"keys">;
  fetchingToken: Job<"token">;
  /** The test message as it is being typed. */
  message: string;
  setMessage: Dispatch<SetStateAction<string>>;
}

const loadFetching = onDemand(() => import("./fetch-card.ts"));

export function useConnection(workspace: Workspace, onMiss: () => void): Connection {
  const { address, credentialsByOrigin, doc, fetch } = workspace;
  const dispatch = useDispatch();
  const context = { address, credentialsByOrigin, publicOnly: doc.found?.zone === "public" };
  const fetching = useJob("fetch");
  const calls = {
    probing: useJob("liveCheck"),
    sending: useJob("testMessage"),
    fetchingKeys: useJob("keys"),
    fetchingToken: useJob("token"),
  };
  const [message, setMessage] = useState("");

  // A reply is evidence only about the agent that was asked, and the credentials that it was asked with.
  const cancelCalls = useEffectEvent(() => Object.values(calls).forEach((job) => job.cancel()));
  useLayoutEffect(() => cancelCalls(), [doc.key, fetch?.address, credentialsByOrigin]);

  function show(action: Action): void {
    dispatch(action);
    if (action.type === "miss" && action.report) onMiss();
  }

  function fetchCard(): void {
    loadFetching().then(
      ({ startFetch }) => startFetch(fetching, workspace, context, show),
      (error: Error) => dispatch(notify("error", `Nothing was fetched. ${error.message}`)),
    );
  }

  return { ...context, ...calls, fetch, fetching, fetchCard, message, setMessage };
}
