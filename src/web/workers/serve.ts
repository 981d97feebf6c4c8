import { expose } from "comlink";

/** The worker's side of a `WorkerClient`, which waits for a first message before it calls. */
export function serve(api: object): void {
  expose(api);
  postMessage("loaded");
}
