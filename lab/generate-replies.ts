// Replies that differ from a sound one in a few places. The changes do not come from the tables that judge replies.
import fc from "fast-check";
import { capitalised } from "../src/core/common/words.ts";
import { isObject, type Json, type JsonObject, type Step } from "../src/core/json/value.ts";
import { type Change, changed, changesTo, labelOf } from "./changes.ts";
import { SOUND_REPLIES, type WireReply } from "./sound-replies.ts";

export interface GeneratedReply {
  /** The name of a sound reply. */
  base: string;
  changes: Change[];
}

const BASE64 = ["aGk", "a-_b", "a b!", "aGl=", "data:image/png;base64,aGk="];

const BY_FIELD: Record<string, Json[]> = {
  jsonrpc: ["1.0", 2],
  id: ["1", 1.5],
  kind: ["task", "message", "status-update", "text", "data", "Task"],
  role: ["agent", "ROLE_AGENT", "assistant", "ROLE_UNSPECIFIED", 2, 0, 99],
  state: ["completed", "TASK_STATE_COMPLETED", "unknown", "TASK_STATE_UNSPECIFIED", "TASK_STATE_DONE", 3, 0, 99],
  timestamp: [
    "2026-01-01T12:00:00.303497",
    "2026-01-01T12:00:00.303497+02:00",
    "2026-01-01T12:00:00.1234567891Z",
    "2026-01-01T12:00:00+0200",
    "2026-01-01 12:00:00Z",
    "2026-01-01t12:00:00z",
    "2026-02-30T12:00:00Z",
    "2026-12-31T23:59:60Z",
    "2026-01-01",
    { seconds: 1 },
  ],
  raw: BASE64,
  bytes: BASE64,
  fileWithBytes: BASE64,
  note: ["half \ud83d", 1e300, [null]],
  final: ["true", 1, false],
  append: ["false", 0],
};

const A_MESSAGE = { messageId: "m", role: "ROLE_AGENT", parts: [{ text: "x" }] };

/** Members that are added beside a field. */
const NEIGHBOURS: Record<string, JsonObject[]> = {
  result: [{ error: null }, { error: {} }, { error: false }, { Error: "x" }],
  text: [
    { data: { x: 1 } },
    { data: null },
    { url: "https://example.com" },
    { url: null },
    { raw: null },
    { file: null },
    { kind: "text" },
  ],
  bytes: [{ uri: "https://example.com" }, { uri: null }],
  fileWithBytes: [{ fileWithUri: "https://example.com" }],
  task: [{ message: A_MESSAGE }, { message: null }, { kind: "task" }],
  message: [{ task: { id: "t", status: { state: "TASK_STATE_COMPLETED" } } }, { task: null }],
  artifactUpdate: [{ task: null }, { statusUpdate: {} }],
  state: [{ message: null }, { timestamp: null }],
  status: [{ final: true }, { artifacts: null }],
};

/** What another version, or a careless author, calls a field. */
const OTHER_NAMES: Record<string, string> = { parts: "content", content: "parts", text: "content", kind: "type" };

function values(step: Step, member: Json): Json[] {
  const repeated = Array.isArray(member) ? [[...member, ...member], [...member, null], member[0]!] : [];
  return [...(BY_FIELD[step] ?? []), ...repeated, ...(isObject(member) ? [JSON.stringify(member)] : []), [member]];
}

function members(key: string, member: Json): JsonObject[] {
  const names = [capitalised(key), OTHER_NAMES[key] ?? []].flat();
  const neighbours = [{ extra: { x: 1 } }, ...(NEIGHBOURS[key] ?? [])];
  return [...names.map((name) => ({ [name]: member })), ...neighbours.map((others) => ({ [key]: member, ...others }))];
}

/** Each event in the place of each other event. */
const misplacedEvents = (bodies: Json[]): Change[] =>
  bodies.flatMap((_body, index) => bodies.flatMap((value, other) => (other === index ? [] : { path: [index], value })));

const CHANGES = Object.entries(SOUND_REPLIES).map(([base, { bodies }]) => ({
  base,
  changes: [...changesTo(bodies, { values, members }), ...misplacedEvents(bodies)],
}));

export const nameOf = ({ base, changes }: GeneratedReply): string => [base, ...changes.map(labelOf)].join(" ");

export function wireReplyOf({ base, changes }: GeneratedReply): WireReply {
  const sound = SOUND_REPLIES[base]!;
  return { ...sound, bodies: JSON.parse(JSON.stringify(changes.reduce(changed, sound.bodies))) };
}

export const repliesWithOneChange = (): GeneratedReply[] =>
  CHANGES.flatMap(({ base, changes }) => changes.map((change) => ({ base, changes: [change] })));

/** Replies with one to three changes. Half of the further changes lie in the object of the first, where they are likelier to interact. */
export function sampledReplies(count: number, seed: number): GeneratedReply[] {
  const replies = fc.constantFrom(...CHANGES).chain(({ base, changes }) =>
    fc.constantFrom(...changes).chain((first) => {
      const owner = first.path.slice(0, -1);
      const near = changes.filter(({ path }) => owner.every((step, index) => path[index] === step));
      const further = fc.oneof(fc.constantFrom(...near), fc.constantFrom(...changes));
      return fc.array(further, { maxLength: 2 }).map((others) => ({ base, changes: [first, ...others] }));
    }),
  );
  return fc.sample(replies, { numRuns: count, seed, unbiased: true });
}
