// Decides which callers a list of security requirements admits. Repairs and comparisons both use it.
import type { Scheme } from "../card/schemes.ts";
import { once } from "../common/once.ts";
import { Place } from "../json/place.ts";
import { type Credential, isUnreadableId } from "./credentials.ts";

/** One required credential, with its scopes sorted. */
export interface Need {
  credential: Credential;
  scopes: string[];
  /** The scheme that defines the credential. */
  scheme?: Scheme;
}

/** One security requirement. A caller must meet all of its `needs`, so an empty list means anonymous access. */
export interface Alternative {
  place: Place;
  needs: Need[];
}

/** The security requirements of a card or a skill. Meeting any one of them is enough. */
export class Access {
  readonly isOpen: boolean;
  /** The alternatives, keyed by their credentials, scopes and scheme names. */
  readonly byKey = once(() => new Map(this.alternatives.map((each) => [keyOf(each.needs, true), each])));

  constructor(
    readonly place: Place,
    readonly alternatives: Alternative[],
  ) {
    this.isOpen = alternatives.some(({ needs }) => needs.length === 0);
  }

  static open(place: Place): Access {
    return new Access(place, [{ place, needs: [] }]);
  }

  /** Whether both have the same alternatives, in any order and under any names. */
  equals(other: Access): boolean {
    const [ours, theirs] = [this, other].map(
      ({ alternatives }) => new Set(alternatives.map(({ needs }) => keyOf(needs))),
    );
    return ours!.size === theirs!.size && [...ours!].every((key) => theirs!.has(key));
  }
}

function keyOf(needs: Need[], hasNames = false): string {
  return needs
    .map(({ credential, scopes, scheme }) => JSON.stringify([credential.id, scopes, hasNames && scheme?.name]))
    .sort()
    .join();
}

export const isReadable = ({ credential, scopes }: Need): boolean =>
  credential.kind !== undefined && !scopes.some(isUnreadableId);

/** Whether what a caller holds meets a need. */
export type Meets = (held: Need, need: Need) => boolean;

export const meetsExactly: Meets = (held, need) =>
  held.credential.id === need.credential.id && need.scopes.every((scope) => held.scopes.includes(scope));

/** Matching is quadratic. After this many steps, only an identical alternative admits a caller. */
const MOST_STEPS = 2_000_000;

/** Matches callers against alternatives. A caller is another card's alternative, taken as the credentials held. */
export class AccessMatcher {
  private steps = 0;

  /** The first alternative that the `held` credentials meet. */
  alternativeFor(access: Access, held: Need[], meets: Meets): Alternative | undefined {
    const equal = access.byKey().get(keyOf(held, true));
    if (equal) return equal;
    const isMet = (need: Need): boolean =>
      held.some((each) => this.countSteps(need.scopes.length * each.scopes.length) && meets(each, need));
    for (const alternative of access.isOpen ? [access.byKey().get("")!] : access.alternatives) {
      if (alternative.needs.every(isMet)) return alternative;
      if (!this.countSteps(0)) break;
    }
    return undefined;
  }

  /** The callers that `admits` refuses. A skill's callers also hold any one of the alternatives in `cardAccess`. */
  refused(callers: Alternative[], admits: (held: Need[]) => boolean, cardAccess?: Access): Alternative[] {
    const isAdmittedWith = (own: Need[], { needs }: Alternative): boolean =>
      this.countSteps(own.length + needs.length) && admits([...needs, ...own]);
    return callers.filter(
      ({ needs }) => !admits(needs) && !cardAccess?.alternatives.every((further) => isAdmittedWith(needs, further)),
    );
  }

  private countSteps(steps: number): boolean {
    return (this.steps += 1 + steps) <= MOST_STEPS;
  }
}
