// Cards that differ from a sound one in one place or in two, for what hand-picked cards miss.
import fc from "fast-check";
import { snakeCase } from "../src/core/spec/spelling.ts";
import { isObject, type Json, type JsonObject, type Step } from "../src/core/json/value.ts";
import { SOUND_CARDS } from "./sound-cards.ts";

export interface GeneratedCard {
  name: string;
  text: string;
}

/** An undefined `value` removes the member. */
interface Change {
  path: Step[];
  value: Json | undefined;
  /** The members that take its place, where its key changes. */
  members?: JsonObject;
}

/** Absent, null, empty, and each type. */
const ANY_PLACE: (Json | undefined)[] = [undefined, null, "", [], {}, "x", 7, true, ["x"], [7], { x: "x" }];

const BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC", "jsonrpc"];

/** Further values for the fields by which a client chooses an interface. */
const BY_FIELD: Record<string, Json[]> = {
  protocolVersion: ["1.0", "1", "v1.0", "1.0.1", "1.1", "2.0", "1.0-rc1", "0.3", "0.3.0", "0.3.0-beta", "0.2.5"],
  protocolBinding: BINDINGS,
  preferredTransport: BINDINGS,
  transport: BINDINGS,
};

/** A member in snake_case, alone and beside its own name. */
function respelt(key: string, value: Json): JsonObject[] {
  const snake = { [snakeCase(key)]: value };
  return key in snake ? [] : [snake, { [key]: value, ...snake }];
}

function changesTo(holder: Json, path: Step[] = []): Change[] {
  const members = Array.isArray(holder) ? [...holder.entries()] : isObject(holder) ? Object.entries(holder) : [];
  return members.flatMap(([step, member]) => [
    ...[...ANY_PLACE, ...(BY_FIELD[step] ?? [])]
      .filter((value) => JSON.stringify(value) !== JSON.stringify(member))
      .map((value) => ({ path: [...path, step], value })),
    ...respelt(String(step), member!).map((others) => ({ path: [...path, step], value: undefined, members: others })),
    ...changesTo(member!, [...path, step]),
  ]);
}

function changed(holder: Json | undefined, change: Change): Json | undefined {
  const [step, ...path] = change.path;
  if (step === undefined) return change.value;
  if (Array.isArray(holder))
    return holder.flatMap((item, index) => {
      const result = index === step ? changed(item, { ...change, path }) : item;
      return result === undefined ? [] : [result];
    });
  if (!isObject(holder) || !(step in holder)) return holder;
  const members = path.length === 0 ? change.members : undefined;
  return { ...holder, [step]: changed(holder[step], { ...change, path }), ...members } as JsonObject;
}

function cardWith(base: string, changes: Change[]): GeneratedCard {
  const labels = changes.map(({ path, value, members }) => {
    const outcome = members ? Object.keys(members).join("+") : (JSON.stringify(value) ?? "absent");
    return `${path.join(".")}=${outcome}`;
  });
  return {
    name: `generated/${base} ${labels.join(" ")}`,
    text: JSON.stringify(changes.reduce(changed, SOUND_CARDS[base])),
  };
}

const CHANGES = Object.entries(SOUND_CARDS).map(([base, card]) => ({ base, changes: changesTo(card) }));

/** Every card with one change. */
export const singleChanges = (): GeneratedCard[] =>
  CHANGES.flatMap(({ base, changes }) => changes.map((change) => cardWith(base, [change])));

/** Cards with two changes. Half of the pairs lie under one top-level field, where they are likelier to interact. */
export function pairedChanges(count: number, seed: number): GeneratedCard[] {
  const pairs = fc.constantFrom(...CHANGES).chain(({ base, changes }) =>
    fc.constantFrom(...changes).chain((first) => {
      const near = changes.filter(({ path }) => path[0] === first.path[0]);
      const second = fc.oneof(fc.constantFrom(...near), fc.constantFrom(...changes));
      return second.map((change) => cardWith(base, [first, change]));
    }),
  );
  return fc.sample(pairs, { numRuns: count, seed, unbiased: true });
}
