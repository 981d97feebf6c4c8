import { useJob, type Job } from "./useJob.ts";
import type { Discovery } from "../../inspect/discover.ts";
import { type Action, notify, useDispatch } from "../workspace/state.ts";

function actionFor(discovery: Discovery): Action {
  if (discovery.status !== "found")
    return notify(discovery.status === "protected" ? "warning" : "error", discovery.message);
  const { text, url } = discovery;
  if (text === undefined)
    return notify("error", `${url} answered with bytes that are not UTF-8, so clients cannot read the card.`);
  return { type: "load", sheet: { text, found: discovery }, says: `Fetched ${url}` };
}

/** A fetch that fails leaves the editor's text alone. */
export function useCardFetch(): Job<"fetch"> {
  const dispatch = useDispatch();
  return useJob("fetch", {
    onResult: (discovery) => dispatch(actionFor(discovery)),
    onError: (message) => dispatch(notify("error", message)),
  });
}
