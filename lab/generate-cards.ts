// Cards that differ from a sound one in one place or in two, for what hand-picked cards miss.
import fc from "fast-check";
import type { Json } from "../src/core/json/value.ts";
import { type Change, changed, changesTo, labelOf } from "./changes.ts";
import { SOUND_CARDS } from "./sound-cards.ts";

export interface GeneratedCard {
  name: string;
  text: string;
}

const BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC", "jsonrpc"];

/** Further values for the fields by which a client chooses an interface. */
const BY_FIELD: Record<string, Json[]> = {
  protocolVersion: ["1.0", "1", "v1.0", "1.0.1", "1.1", "2.0", "1.0-rc1", "0.3", "0.3.0", "0.3.0-beta", "0.2.5"],
  protocolBinding: BINDINGS,
  preferredTransport: BINDINGS,
  transport: BINDINGS,
};

const cardWith = (base: string, changes: Change[]): GeneratedCard => ({
  name: `generated/${base} ${changes.map(labelOf).join(" ")}`,
  text: JSON.stringify(changes.reduce(changed, SOUND_CARDS[base])),
});

const CHANGES = Object.entries(SOUND_CARDS).map(([base, card]) => ({
  base,
  changes: changesTo(card, { values: (step) => BY_FIELD[step] ?? [] }),
}));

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
