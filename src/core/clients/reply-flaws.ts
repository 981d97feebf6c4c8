// The terms in which a client's file says which replies it fails on.
import {
  type FaultKind,
  type FaultSite,
  type Flaw,
  type FlawKind,
  isHarmless,
  type ValueType,
} from "../agent/message/flaws.ts";
import type { JsonKind } from "../json/value.ts";
import type { Target } from "../agent/evidence.ts";
import type { SpecVersion } from "../spec/versions.ts";

/** Whether the client raises an error at this flaw, or loses the answer. */
export type FailsOn = (flaw: Flaw, target: Target) => boolean;

/** How a client sends a message and reads the reply. */
export interface ReplyHandling {
  /** Set when its ordinary call streams whenever the card offers streaming. */
  streamsWhenOffered?: true;
  /** Set when it leaves the tenant out of an HTTP+JSON path. A call that has the tenant then shows nothing about it. */
  omitsTenantFromPath?: true;
  /** It has a key for each version that the client speaks. */
  failsOn: Partial<Record<SpecVersion, FailsOn>>;
  /** Set when the lab does not run the client, so that `failsOn` is an assumption. */
  repliesAreAssumed?: true;
  /** After how much silence it gives up on a reply, and how its caller can make it wait. */
  readTimeout?: { seconds: number; remedy: string };
}

/** The faults that one mechanism of a parser lets through. Every condition that is given must hold. */
export interface ToleratedFaults {
  kinds: FaultKind[];
  form?: FaultSite["form"];
  /** Fields such as `Task.id`, or tables such as `Task`, which stands for all of its fields. */
  at?: string[];
  notAt?: string[];
  /** Whether the value is an entry of a list. */
  isEntry?: boolean;
  expected?: ValueType[];
  found?: JsonKind[];
  /** Only where the spec means parsers to accept the fault, such as null for an optional field. */
  ifHarmless?: true;
  /** The parser keeps the value. Without this it is taken to drop the value, which must then hold none of the answer. */
  keepsValue?: true;
}

/** A kind alone stands for every flaw of that kind. */
export type Tolerance = FlawKind | ToleratedFaults;

export const ENVELOPE = "JSONRPCResponse";
export const RESULT = "StreamResponse";

function tolerates(tolerance: Tolerance, { kind, site }: Flaw): boolean {
  if (typeof tolerance === "string") return tolerance === kind;
  const { kinds, form, at, notAt, isEntry, expected, found, ifHarmless, keepsValue } = tolerance;
  if (!site || !kinds.some((each) => each === kind)) return false;
  const isHere = (name: string): boolean => site.field === name || site.field.startsWith(`${name}.`);
  return (
    (form === undefined || form === site.form) &&
    (at?.some(isHere) ?? true) &&
    !notAt?.some(isHere) &&
    (isEntry === undefined || isEntry === site.field.endsWith("[]")) &&
    (expected?.includes(site.expected) ?? true) &&
    (found?.some((each) => each === site.found) ?? true) &&
    (site.isHarmless || !ifHarmless) &&
    (keepsValue === true || !site.holdsAnswer)
  );
}

/** No SDK that the lab runs minds these. */
const TOLERATED_BY_ALL: FlawKind[] = [
  "buffered",
  "stays-open",
  "unfinished",
  "no-task-first",
  "changed-task-id",
  "append-to-nothing",
  "after-the-end",
  "not-final",
];

/** A client fails on every flaw that it is not known to tolerate, so a flaw that nobody foresaw gives no false yes. */
export function everyFlawBut(...tolerances: Tolerance[]): FailsOn {
  const all = [...TOLERATED_BY_ALL, ...tolerances];
  return (flaw) => !all.some((tolerance) => tolerates(tolerance, flaw));
}

const BREAKS_SOME_PARSER = everyFlawBut("message-after-event");

/** For an SDK that the lab does not run. It reads a reply that keeps to the spec, and is trusted with no fault of the schema. */
export const ASSUMED_REPLY_HANDLING: Pick<ReplyHandling, "failsOn" | "repliesAreAssumed"> = {
  repliesAreAssumed: true,
  failsOn: { "1.0": (flaw, target) => !isHarmless(flaw) && BREAKS_SOME_PARSER(flaw, target) },
};
