const UNLOADED = "A part of Cardlens could not be loaded, perhaps because you are offline.";

/**
 * Wraps a dynamic import so that it can be tried again. Firefox remembers a failed import until the page is reloaded,
 * so none is begun unless the page's host answers.
 */
export function onDemand<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () =>
    (loading ??= fetch(import.meta.url, { method: "HEAD", cache: "no-store" })
      .then(load)
      .catch((cause: unknown) => {
        loading = undefined;
        throw new Error(UNLOADED, { cause });
      }));
}
