// Everything that the page asks of an agent. It lives above the tabs, so that a job outlasts a change of tab.
import { useState } from "react";
import { formatJson } from "../../core/json/edits.ts";
import { exceedsCardSize, parseText } from "../../core/json/parse.ts";
import { InputError, parseAddress } from "../../inspect/address.ts";
import type { Discovery } from "../../inspect/discover.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import { type Action, notify, useDispatch, type Workspace } from "../workspace/state.ts";
import { type Job, useJob } from "./useJob.ts";

export interface Connection {
  fetching: Job<"fetch">;
  probing: Job<"live">;
  sending: Job<"send">;
  fetchingKeys: Job<"keys">;
  fetchCard: () => void;
  /** The origin in the address field, and the header lines that the user gave for it. */
  origin?: string;
  headers: string;
  setHeaders: (lines: string) => void;
  /** What each call to the card's own addresses carries. */
  request: JobRequest;
}

function originOf(address: string): string | undefined {
  try {
    return parseAddress(address).origin;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A fetch that fails leaves the editor's text alone. */
function actionFor(discovery: Discovery, { sheet, earlier }: Workspace): Action {
  if (discovery.status !== "found")
    return notify(discovery.status === "protected" ? "warning" : "error", discovery.message);
  const { text, url } = discovery;
  if (text === undefined)
    return notify("error", `${url} answered with bytes that are not UTF-8, so clients cannot read the card.`);
  const previous = [...earlier, sheet].findLast(({ found }) => found?.url === url)?.found;
  // Most servers send one long line, in which no marker can be made out.
  const isMinified = !text.trim().includes("\n") && parseText(text).state === "parsed";
  const formatted = isMinified ? formatJson(text) : text;
  const shown = exceedsCardSize(formatted) ? text : formatted;
  const says = `Fetched ${url}${shown === text ? "" : " and formatted it."}`;
  return { type: "load", sheet: { text: shown, found: discovery, previous }, says };
}

export function useConnection(workspace: Workspace, onMiss: () => void): Connection {
  const { address, sheet } = workspace;
  const dispatch = useDispatch();
  // Kept in memory only, and by origin, so that a new address never inherits them.
  const [headersByOrigin, setHeadersByOrigin] = useState<Record<string, string>>({});
  const origin = originOf(address);
  const headers = (origin && headersByOrigin[origin]) ?? "";
  const credentials = { address, headers: headers.split("\n").filter((line) => line.trim()) };
  const [fetching, probing, sending, fetchingKeys] = [useJob("fetch"), useJob("live"), useJob("send"), useJob("keys")];

  function fetchCard(): void {
    fetching.start(credentials, {
      onResult(discovery) {
        dispatch(actionFor(discovery, workspace));
        if (discovery.status !== "found") onMiss();
      },
      onError: (message) => dispatch(notify("error", message)),
    });
  }

  return {
    fetching,
    probing,
    sending,
    fetchingKeys,
    fetchCard,
    origin,
    headers,
    setHeaders: (lines) => origin && setHeadersByOrigin({ ...headersByOrigin, [origin]: lines }),
    request: { ...(origin && credentials), publicOnly: sheet.found?.zone === "public" },
  };
}
