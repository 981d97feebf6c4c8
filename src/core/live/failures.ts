import type { FailureCause } from "../evidence.ts";

/** These show that nobody can call the address. The other causes may lie with Cardlens's own limits or position. */
export const PROVES_FAILURE: FailureCause[] = [
  "unknown-host",
  "connection-refused",
  "certificate",
  "not-tls",
  "wrong-protocol",
  "too-many-redirects",
];
