// All that Cardlens knows about the official clients, at their default settings.
import type { SpecVersion } from "../spec/tables.ts";

export interface Client {
  id: string;
  name: string;
  /** The package and release that the row describes. */
  release: string;
  /** Whether the project's tests compare the predictions with the real client. */
  isTested: boolean;
  /** The layout that it reads. */
  reads: SpecVersion;
  /** It rewrites 0.3 fields as 1.0 ones, and speaks 0.3 where an interface says so. */
  convertsOlder: boolean;
  /** `guessing` takes the JSON as it is, unless sign-in looks like protobuf's; then it coerces every value. */
  parser: "guessing" | "protobuf" | "pydantic";
  bindings: string[];
  ignoresCase: boolean;
  /** Which of several entries with one binding it calls. */
  prefers: "last 1.0" | "best version" | "last";
}

const js = { isTested: true, convertsOlder: false, parser: "guessing", ignoresCase: true } as const;
const python = { isTested: false, ignoresCase: false, bindings: ["JSONRPC"] };
const OVER_HTTP = ["JSONRPC", "HTTP+JSON"];

// prettier-ignore
export const CLIENTS: Client[] = [
  { ...js, id: "js-1", name: "JS 1.x", release: "@a2a-js/sdk 1.3.0", reads: "1.0", bindings: OVER_HTTP, prefers: "last 1.0" },
  { ...js, id: "js-0.3", name: "JS 0.3", release: "@a2a-js/sdk 0.3.14", reads: "0.3", bindings: OVER_HTTP, prefers: "last" },
  { ...python, id: "python-1", name: "Python 1.x", release: "a2a-sdk 1.1.0", reads: "1.0", convertsOlder: true, parser: "protobuf", prefers: "best version" },
  { ...python, id: "python-0.3", name: "Python 0.3", release: "a2a-sdk 0.3.26", reads: "0.3", convertsOlder: false, parser: "pydantic", prefers: "last" },
];
