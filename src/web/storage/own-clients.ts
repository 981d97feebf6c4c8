// The clients that the user chose as their own. The choice holds for every card and every tab.
import { useSyncExternalStore } from "react";
import { everyClientIn } from "../../core/clients/describe.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import type { Report } from "../../core/report/report.ts";
import { changesOwnClients, readOwnClients, writeOwnClients } from "./web-storage.ts";

/** Kept here too, so that the choice holds for this visit when storage is blocked. */
let ownIds = readOwnClients();
const listeners = new Set<() => void>();

function show(ids: string[]): void {
  ownIds = ids;
  for (const listener of listeners) listener();
}

addEventListener("storage", (event) => changesOwnClients(event) && show(readOwnClients()));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function choose(ids: string[]): void {
  writeOwnClients(ids);
  show(ids);
}

export const toggleOwnClient = (id: string): void =>
  choose(ownIds.includes(id) ? ownIds.filter((each) => each !== id) : [...ownIds, id]);

export const clearOwnClients = (): void => choose([]);

/** In the order of the report, and empty until the user chooses. */
export function useOwnClients(report: Report): ClientPrediction[] {
  const ids = useSyncExternalStore(subscribe, () => ownIds);
  return everyClientIn(report).filter(({ client }) => ids.includes(client));
}
