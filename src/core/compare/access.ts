// Who gets in. The caller of an alternative holds just what it asks for, and is lost when the new card wants more.
import { AccessReader, type Alternative, type Need } from "../card/access.ts";
import type { Card } from "../card/card.ts";
import { isUnreadable } from "../card/credentials.ts";
import { describeScheme } from "../card/describe-security.ts";
import type { Place } from "../json/place.ts";
import { quote, series, visible } from "../words.ts";
import type { Difference } from "./change.ts";
import { idOf } from "./skills.ts";

/** Holding every alternative against every other is quadratic. Past this, only an equal one lets a caller in. */
const MOST_STEPS = 5_000_000;

/** The alternatives of a card or of a skill. */
class Door {
  readonly keys: Set<string>;
  /** Nobody is known to have got in by an alternative that cannot be read. */
  readonly readable: Alternative[];
  readonly isOpen: boolean;

  constructor(
    readonly card: Card,
    readonly place: Place,
    readonly alternatives: Alternative[],
  ) {
    this.keys = new Set(alternatives.map(keyOf));
    this.readable = alternatives.filter(({ needs }) =>
      needs.every(({ credential, scopes }) => !isUnreadable(credential) && !scopes.some(isUnreadable)),
    );
    this.isOpen = alternatives.some(({ needs }) => needs.length === 0);
  }

  describe(alternatives = this.alternatives): string {
    const described = alternatives
      .slice(0, 100)
      .map(({ needs }) => series(needs.map((need) => this.describeNeed(need))) || "no sign-in");
    return series([...new Set(described)], "or");
  }

  private describeNeed({ scheme: name = "", credential, scopes }: Need): string {
    const scheme = this.card.schemesByName.get(name);
    if (!scheme) return isUnreadable(credential) ? "something that cannot be read" : quote(credential);
    const flow = scheme.flows.length > 1 ? `${credential.split(" ")[1]} of ` : "";
    const scoped =
      scopes.length > 0 ? ` with ${scopes.length === 1 ? "scope" : "scopes"} ${series(scopes.map(quote))}` : "";
    return `${visible(describeScheme(scheme))} (${flow}${quote(name)})${scoped}`;
  }
}

const keyOf = ({ needs }: Alternative): string =>
  needs
    .map(({ scheme, credential, scopes }) => JSON.stringify([scheme, credential, scopes]))
    .sort()
    .join();

/** A skill that states no requirements has the card's. */
function doorsOf(card: Card): { main: Door; of: (skill: Place) => Door } {
  const reader = new AccessReader(card);
  const alternatives = reader.alternativesOfCard();
  const main = new Door(card, reader.listOf(card.root) ?? alternatives[0]!.place, alternatives);
  function of(skill: Place): Door {
    const list = reader.listOf(skill);
    return list ? new Door(card, list, reader.alternativesIn(list)) : main;
  }
  return { main, of };
}

/** `redefined` names the schemes whose callers have been reported as lost already. */
export function accessChanges(old: Card, next: Card, skills: [Place, Place][], redefined: Set<string>): Difference[] {
  const [had, has] = [doorsOf(old), doorsOf(next)];
  const comparer = new DoorComparer(old, redefined);
  const ofSkills = skills.flatMap(([oldSkill, skill]) => {
    const [before, after] = [had.of(oldSkill), has.of(skill)];
    if (before === had.main && after === has.main) return [];
    return comparer.compare(before, after, () => `The skill ${quote(idOf(skill))}`);
  });
  return comparer.compare(had.main, has.main, () => "The agent").concat(ofSkills, comparer.renames(next));
}

class DoorComparer {
  private steps = 0;
  /** The names that callers have keyed their credentials by. */
  private readonly namesInUse: Set<string | undefined>;
  /** Old names, and the new ones under which the same credentials get in. */
  private readonly renamed = new Map<string, Set<string>>();

  constructor(
    private readonly old: Card,
    private readonly redefined: Set<string>,
  ) {
    this.namesInUse = new Set(old.requiredSchemes.map(({ name }) => name));
  }

  compare(before: Door, after: Door, subject: () => string): Difference[] {
    const isExplained = ({ needs }: Alternative): boolean => needs.some(({ scheme }) => this.redefined.has(scheme!));
    const lost = before.readable.filter((caller) => !isExplained(caller) && !this.admits(after, caller));
    const places = { before: before.place, after: after.place };
    if (after.isOpen && !before.isOpen) {
      const describe = (): string =>
        `${subject()} asked for ${before.describe()}, and now lets anyone in. Clients may stop sending credentials, so if the server still wants them, put the requirement back.`;
      return [{ kind: "sign-in-removed", ...places, describe }];
    }
    if (lost.length > 0) {
      const describe = (): string =>
        before.isOpen
          ? `${subject()} let anyone in, and now asks for ${after.describe()}, so callers without that are refused. Keep an empty requirement beside it until they have credentials.`
          : `${subject()} now asks for ${after.describe()}, so callers that have only ${before.describe(lost)} are refused. Keep that as an alternative until they have moved.`;
      return [
        { kind: "access-narrowed", ...places, before: lost.length === 1 ? lost[0]!.place : before.place, describe },
      ];
    }
    const gained = after.readable.filter((caller) => !isExplained(caller) && !this.isKnownTo(before, caller));
    if (gained.length === 0) return [];
    const describe = (): string => `${subject()} now also accepts ${after.describe(gained)}.`;
    return [
      { kind: "access-widened", ...places, after: gained.length === 1 ? gained[0]!.place : after.place, describe },
    ];
  }

  renames({ schemesByName }: Card): Difference[] {
    return [...this.renamed].map(([name, [...names]]) => ({
      kind: "scheme-renamed",
      before: this.old.schemesByName.get(name)!.place,
      after: schemesByName.get(names[0]!)!.place,
      describe: () =>
        `${schemesByName.has(name) ? "Some" : "The"} credentials of the scheme ${quote(name)} now go by the name ${series(names.map(quote), "or")}. They still get in, but clients that look them up by the old name find none. Keep that name as an alternative.`,
    }));
  }

  /** A name that callers already knew stands for other credentials, even when its definition is the same. */
  private admits(door: Door, caller: Alternative): boolean {
    if (door.isOpen || door.keys.has(keyOf(caller))) return true;
    const isSameName = (held: Need, need: Need): boolean => held.scheme === need.scheme || !held.scheme || !need.scheme;
    if (this.wayIn(door, caller, isSameName)) return true;
    const way = this.wayIn(door, caller, (held, need) => isSameName(held, need) || !this.namesInUse.has(need.scheme));
    for (const { scheme, credential } of way?.needs ?? []) {
      const names = caller.needs.filter((held) => held.credential === credential).map((held) => held.scheme);
      const [name] = names;
      if (name && scheme && !names.includes(scheme))
        this.renamed.set(name, (this.renamed.get(name) ?? new Set()).add(scheme));
    }
    return way !== undefined;
  }

  /** Whether the door already had an alternative just like this one, under any names. */
  private isKnownTo(door: Door, caller: Alternative): boolean {
    if (door.keys.has(keyOf(caller))) return true;
    const way = this.wayIn(door, caller, (held, need) => held.scheme === need.scheme || this.isRenamed(need, held));
    return way !== undefined && (way.needs.length > 0 || caller.needs.length === 0);
  }

  private isRenamed({ scheme: from }: Need, { scheme: to }: Need): boolean {
    return !from || !to || this.renamed.get(from)?.has(to) === true;
  }

  private wayIn(
    door: Door,
    { needs: held }: Alternative,
    fits: (held: Need, need: Need) => boolean,
  ): Alternative | undefined {
    const isMet = (need: Need): boolean =>
      held.some((each) => {
        this.steps += 1 + need.scopes.length * each.scopes.length;
        if (this.steps > MOST_STEPS) return false;
        return (
          each.credential === need.credential &&
          fits(each, need) &&
          need.scopes.every((scope) => each.scopes.includes(scope))
        );
      });
    if (this.steps > MOST_STEPS) return undefined;
    return door.alternatives.find(({ needs }) => needs.every(isMet));
  }
}
