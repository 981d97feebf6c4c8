// Finds who loses or gains access. Each alternative of the old card stands for a caller who holds just its credentials.
import type { Card } from "../card/card.ts";
import { quote, series } from "../common/words.ts";
import { Place } from "../json/place.ts";
import { Access, AccessMatcher, type Alternative, isReadable, meetsExactly, type Need } from "../security/access.ts";
import { describeAlternatives } from "../security/describe.ts";
import { signInOf } from "../security/sign-in.ts";
import type { ChangeKind, Difference } from "./change.ts";
import { skillIdOf } from "./skills.ts";

/** `redefined` names the schemes that are already reported as changed, so their callers are not reported twice. */
export function accessChanges(old: Card, next: Card, skills: [Place, Place][], redefined: Set<string>): Difference[] {
  const [had, has] = [signInOf(old), signInOf(next)];
  const callers = new AccessComparison(old, redefined);
  const ofCard = callers.compare(had.ofCard, has.ofCard);
  const ofSkills = skills
    .filter(([before, after]) => had.listOf(before) ?? has.listOf(after))
    .flatMap(([before, after]) =>
      callers.compare(had.statedBy(before), has.statedBy(after), skillIdOf(after), [had.ofCard, has.ofCard]),
    );
  return ofCard.concat(ofSkills, callers.renames(next));
}

const nameOf = ({ scheme }: Need): string | undefined => scheme?.name;
const isSameName = (held: Need, need: Need): boolean => !held.scheme || !need.scheme || nameOf(held) === nameOf(need);

const unreadableKeysOf = (access: Access): string =>
  [...access.byKey()]
    .flatMap(([key, { needs }]) => (needs.every(isReadable) ? [] : key))
    .sort()
    .join("\n");

class AccessComparison {
  private readonly matcher = new AccessMatcher();
  /** The names of the schemes that the old card requires. Clients look their credentials up by these. */
  private readonly namesInUse: Set<string | undefined>;
  /** Maps a scheme's old name to the new names under which the same credentials are accepted. */
  private readonly renamed = new Map<string | undefined, Set<string | undefined>>();

  constructor(
    private readonly old: Card,
    private readonly redefined: Set<string | undefined>,
  ) {
    this.namesInUse = new Set(old.requiredSchemes.map(({ name }) => name));
  }

  /** For a skill, `cardLevel` is what the old card and the new require of every caller in addition. */
  compare(before: Access, after: Access, skillId?: string, cardLevel?: [Access, Access]): Difference[] {
    const subject = (): string => (skillId === undefined ? "The agent" : `The skill ${quote(skillId)}`);
    const change = (kind: ChangeKind, what: () => string, places?: Partial<Difference>): Difference[] => [
      {
        kind,
        before: before.place,
        after: after.place,
        facts: [skillId, ...[before, after].map((access) => [...access.byKey().keys()].sort())],
        describe: () => `${subject()} ${what()}`,
        ...places,
      },
    ];
    const [describeOld, describeNew] = [before, after].map(
      ({ alternatives }) =>
        () =>
          describeAlternatives(alternatives),
    );
    if (after.isOpen && !before.isOpen && cardLevel?.[1].isOpen !== false) {
      return change(
        "sign-in-removed",
        () =>
          `asked for ${describeOld!()}, and now lets anyone in. Clients may stop sending credentials, so if the server still wants them, put the requirement back.`,
      );
    }
    const lost = this.matcher.refused(this.callersOf(before), (held) => this.admits(after, held), cardLevel?.[0]);
    if (lost.length > 0) {
      const what = (): string =>
        before.isOpen
          ? `${cardLevel ? "asked for nothing of its own" : "let anyone in"}, and now asks for ${describeNew!()}, so callers without that are refused. Keep an empty requirement beside it until they have credentials.`
          : `now asks for ${describeNew!()}, so callers that have only ${describeAlternatives(lost)} are refused. Keep that as an alternative until they have moved.`;
      return change("access-narrowed", what, { before: lost.length === 1 ? lost[0]!.place : before.place });
    }
    if (unreadableKeysOf(before) !== unreadableKeysOf(after))
      return change(
        "sign-in-changed",
        () =>
          `asked for ${describeOld!()}, and now asks for ${describeNew!()}. Part of that cannot be read, so check that its callers still get in.`,
      );
    // A skill with no requirements of its own refused nobody, so it cannot gain callers.
    if (cardLevel && before.isOpen) return [];
    const gained = this.matcher.refused(this.callersOf(after), (held) => this.wasOffered(before, held), cardLevel?.[1]);
    if (gained.length === 0) return [];
    const what = (): string =>
      after.isOpen && cardLevel
        ? "now asks for no more than the agent does."
        : `now also accepts ${describeAlternatives(gained)}.`;
    return change("access-widened", what, { after: gained.length === 1 ? gained[0]!.place : after.place });
  }

  renames({ schemesByName }: Card): Difference[] {
    return ([...this.renamed] as [string, Set<string>][]).map(([name, [...names]]) => ({
      kind: "scheme-renamed",
      before: this.old.schemesByName.get(name)!.place,
      after: schemesByName.get(names[0]!)!.place,
      facts: [name, names],
      describe: () =>
        `${schemesByName.has(name) ? "Some" : "The"} credentials of the scheme ${quote(name)} now go by the name ${series(names.map(quote), "or")}. They still get in, but clients that look them up by the old name find none. Keep that name as an alternative.`,
    }));
  }

  /** Leaves out unreadable alternatives, which stand for no known caller, and those with a redefined scheme. */
  private callersOf({ alternatives }: Access): Alternative[] {
    return alternatives.filter(({ needs }) =>
      needs.every((need) => isReadable(need) && !this.redefined.has(nameOf(need))),
    );
  }

  /** Also accepts a credential under a new scheme name, and records the rename, unless the old card used that name. */
  private admits(access: Access, held: Need[]): boolean {
    if (this.matcher.alternativeFor(access, held, (each, need) => meetsExactly(each, need) && isSameName(each, need)))
      return true;
    const alternative = this.matcher.alternativeFor(
      access,
      held,
      (each, need) => meetsExactly(each, need) && (isSameName(each, need) || !this.namesInUse.has(nameOf(need))),
    );
    for (const need of alternative?.needs ?? []) {
      const holding = held.filter((each) => meetsExactly(each, need));
      if (holding.some((each) => isSameName(each, need))) continue;
      const name = nameOf(holding[0]!);
      this.renamed.set(name, (this.renamed.get(name) ?? new Set()).add(nameOf(need)));
    }
    return alternative !== undefined;
  }

  /** Whether the old card listed these credentials. An open card admits them without having listed them. */
  private wasOffered(access: Access, held: Need[]): boolean {
    const isKnownName = (each: Need, need: Need): boolean =>
      isSameName(each, need) || this.renamed.get(nameOf(need))?.has(nameOf(each)) === true;
    const alternative = this.matcher.alternativeFor(
      access,
      held,
      (each, need) => meetsExactly(each, need) && isKnownName(each, need),
    );
    return alternative !== undefined && (alternative.needs.length > 0 || held.length === 0);
  }
}
