// Reports every changed value that no other comparison has explained. Each is risky unless known to be harmless.
import type { Card } from "../card/card.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Place } from "../json/place.ts";
import { canonicalText, isObject, isSameJson } from "../json/value.ts";
import { signInOf } from "../security/sign-in.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { describeChange } from "./contrast.ts";
import { isEmpty, isHarmless, vendorFieldsOf } from "./harmless.ts";
import { pairUp } from "./pair-up.ts";

/** `halves` holds the two cards, followed by their 0.3 halves if either is a hybrid. */
export function remainingChanges(
  halves: [Card, Card][],
  explained: Difference[],
  harmlessFields?: readonly string[],
): Difference[] {
  const [old, next] = halves[0]!;
  const values = new ValueDiff(old, next, explained, harmlessFields);
  for (const card of halves.flat()) values.markUnderstood(card);
  values.compare(old.root, next.root);
  if (values.changesLayout) values.compareInterfaces();
  return values.found.concat(repeatedKeyChanges(old, next));
}

/** Fields that move when the layout changes. Other comparisons cover their meaning. */
const LAYOUT_FIELD =
  /^\/(url|supportedInterfaces|additionalInterfaces|preferredTransport|protocolVersions?|authentication|supports\w*Extended\w*Card|capabilities\/(extendedAgentCard|stateTransitionHistory)|(skills\/\d+\/)?security(Requirements)?)$/;

const isSameInAnyOrder = (before: Place, after: Place): boolean =>
  canonicalText(before.value, true) === canonicalText(after.value, true);

class ValueDiff {
  readonly found: Difference[] = [];
  readonly changesLayout: boolean;
  /** Places that a reported change points to. That change covers everything inside them. */
  private readonly explained = new PlaceSet();
  private readonly parentsOfExplained = new PlaceSet();
  private readonly hasRenamedScheme: boolean;
  /** Lists of requirements and modes, whose meaning is compared elsewhere. */
  private readonly understood = new PlaceSet();

  constructor(
    private readonly old: Card,
    private readonly next: Card,
    explained: Difference[],
    private readonly harmlessFields?: readonly string[],
  ) {
    this.changesLayout = old.traits.listsInterfaces !== next.traits.listsInterfaces || old.isHybrid !== next.isHybrid;
    for (const place of explained.flatMap(({ before, after }) => [before, after]).filter(({ exists }) => exists)) {
      this.explained.add(place);
      this.parentsOfExplained.addHoldersOf(place);
    }
    this.hasRenamedScheme = explained.some(({ kind }) => kind === "scheme-renamed");
    // `versionChanges` always reports this.
    for (const { root } of [old, next]) this.explained.add(root.at("version"));
  }

  markUnderstood(card: Card): void {
    for (const owner of [card.root, ...card.skills]) {
      const list = signInOf(card).listOf(owner);
      if (list) this.understood.add(list);
      for (const modes of owner.members().filter(({ name }) => /^(default(In|Out)|in|out)putModes$/.test(name)))
        if (Array.isArray(modes.value) && modes.value.every((mode) => typeof mode === "string"))
          this.understood.add(modes);
    }
  }

  compare(before: Place, after: Place): void {
    if (isSameJson(before.value, after.value) || this.explained.has(before) || this.explained.has(after)) return;
    const isLayoutField = ({ parent, pointer }: Place): boolean => parent !== undefined && LAYOUT_FIELD.test(pointer);
    if (this.changesLayout && before.path.length <= 3 && isLayoutField(before)) return;
    const sides = [before, after];
    if (sides.some((place) => this.understood.has(place))) {
      const isUnderstood = sides.every((place) => this.understood.has(place) || isEmpty(place.value));
      // A renamed scheme stands for its name in the requirements too.
      const isListed =
        sides.some((place) => this.parentsOfExplained.has(place)) ||
        (this.hasRenamedScheme && !before.name.endsWith("Modes"));
      if (!isUnderstood || !isListed) this.report(before, after, isUnderstood);
      return;
    }
    // Order may matter in a vendor's list.
    if (sides.every(({ value }) => Array.isArray(value)) && this.isReordered(before, after))
      return this.report(before, after);
    // An added or removed container that holds a reported change may hold other changes too, so look inside it.
    const written = sides.some((place) => this.parentsOfExplained.has(place))
      ? sides.filter(({ isSet }) => isSet)
      : sides;
    if (written.every(({ value }) => isObject(value))) {
      if (!this.compareSchemes(before, after)) this.compareMembers(before, after);
    } else if (
      written.every(({ value }) => Array.isArray(value)) &&
      sides.some((list) => list.items().some(({ value }) => isObject(value)))
    )
      this.compareEntries(before, after);
    else this.report(before, after);
  }

  compareInterfaces(): void {
    for (const [before, after] of pairUp(this.old.allInterfaces, this.next.allInterfaces, ({ key }) => key).kept)
      this.compareMembers(before.place, after.place, /^(url|transport|protocolBinding|protocolVersion|tenant)$/);
  }

  private compareMembers(before: Place, after: Place, skipped?: RegExp): void {
    const keys = new Set([...before.members(), ...after.members()].map(({ name }) => name));
    for (const key of keys) if (!skipped?.test(key)) this.compare(before.at(key), after.at(key));
  }

  /** Order is ignored: entries are paired by equal content, then by id or name, and the rest by position. */
  private compareEntries(before: Place, after: Place): void {
    const unexplained = (list: Place): Place[] => list.items().filter((item) => !this.explained.has(item));
    let rest = pairUp(unexplained(before), unexplained(after), ({ value }) => canonicalText(value));
    for (const name of ["id", "uri", "url", "name", undefined]) {
      rest = pairUp(rest.removed, rest.added, (entry) => name && (entry.field(name).text ?? entry));
      for (const [was, is] of rest.kept) this.compare(was, is);
    }
    for (const entry of rest.removed) this.report(entry, missingEntryIn(after));
    for (const entry of rest.added) this.report(missingEntryIn(before), entry);
  }

  /** If the places hold one scheme in two shapes (0.3 and 1.0), compares its fields and returns true. */
  private compareSchemes(before: Place, after: Place): boolean {
    const [was, is] = [this.old.schemesByName.get(before.name), this.next.schemesByName.get(after.name)];
    if (was?.place.value !== before.value || is?.place.value !== after.value) return false;
    if (!was?.form || was.form.kind !== is?.form?.kind || (was.form.shape === is.form.shape && !this.changesLayout))
      return false;
    this.compareMembers(was.form.body, is.form.body, /^(type|in|location|flows|\w+SecurityScheme)$/);
    for (const [a, b] of pairUp(was.flows, is.flows, ({ name }) => name).kept) this.compareMembers(a.place, b.place);
    const describe = (): string => `${after.label} is written in another shape.`;
    if (!this.changesLayout) this.found.push({ kind: "detail-changed", before, after, describe });
    return true;
  }

  private isReordered(before: Place, after: Place): boolean {
    return vendorFieldsOf(this.next).covers(after) && isSameInAnyOrder(before, after);
  }

  private report(before: Place, after: Place, isUnderstood = false): void {
    if (isSameInAnyOrder(before, after) && !this.isReordered(before, after)) return;
    // Each layout has empty values that the other leaves out.
    if (this.changesLayout && isEmpty(before.value) && isEmpty(after.value)) return;
    const { old, next, harmlessFields } = this;
    const isSafe = isUnderstood || isHarmless(before, after, { old, next, harmlessFields });
    const caution = isSafe ? "" : " A client may act on that, so check that its callers still work.";
    this.found.push({
      kind: isSafe ? "detail-changed" : "value-changed",
      before,
      after,
      describe: (hide) => describeChange(before, after, hide) + caution,
    });
  }
}

/** A duplicate key that comes or goes is risky, because parsers differ on which copy they keep. */
function repeatedKeyChanges(old: Card, next: Card): Difference[] {
  const copiesIn = (card: Card): [Place, string][] =>
    card.shadowed.map(({ path, whole }) => [
      card.root.atPath(path),
      card.json.slice(whole.start, whole.end).replace(/\s/g, ""),
    ]);
  const { removed, added } = pairUp(copiesIn(old), copiesIn(next), ([, text]) => text);
  const change = (before: Place, after: Place, what: string): Difference => ({
    kind: "value-changed",
    before,
    after,
    describe: () => `${(after.exists ? after : before).label} ${what}, and clients differ on which copy they read.`,
  });
  return [
    ...removed.map(([place]) => change(place, missingEntryIn(next.root), "was written twice")),
    ...added.map(([place]) => change(missingEntryIn(old.root), place, "is now written twice")),
  ];
}
