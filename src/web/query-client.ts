import { notifyManager, QueryClient } from "@tanstack/react-query";

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/**
 * A query's key is its name and the objects that it is about. Those are never changed in place, so their identity
 * stands for them: a key costs nothing to compare, however long the card, and its hash holds no credential.
 */
function hashOf(part: unknown): string {
  if (typeof part !== "object" || part === null) return String(part);
  if (!identities.has(part)) identities.set(part, ++lastIdentity);
  return `#${identities.get(part)}`;
}

/** Workers and loopback answer offline too, and a result is dropped as soon as nothing shows it. */
const common = { networkMode: "always", retry: false, gcTime: 0 } as const;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      ...common,
      queryKeyHashFn: (key) => key.map(hashOf).join(" "),
      structuralSharing: false,
      staleTime: Infinity,
      refetchOnWindowFocus: false,
    },
    mutations: common,
  },
});

// The default is a timer, which would put each verdict a task later.
notifyManager.setScheduler(queueMicrotask);
