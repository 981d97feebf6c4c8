import { WorkerClient } from "../workers/WorkerClient.ts";
import type { Opened } from "../workspace/document.ts";
import type { ListingApi } from "./listing.worker.ts";

const worker = new WorkerClient<ListingApi>(
  () => new Worker(new URL("./listing.worker.ts", import.meta.url), { type: "module" }),
);

export const cardsInListing = (text: string, name: string, signal?: AbortSignal): Promise<Opened[]> =>
  worker.run((api) => api.cardsIn(text, name), signal);
