// Compares input and output modes. A skill's modes are its own, or else the card's defaults.
import type { Card } from "../card/card.ts";
import { mediaTypeMeantBy } from "../card/media-types.ts";
import { plural, quote, series } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { skillIdOf } from "./skills.ts";

const DIRECTIONS = [
  { own: "inputModes", defaults: "defaultInputModes", name: "input", verb: "send" },
  { own: "outputModes", defaults: "defaultOutputModes", name: "output", verb: "ask for" },
];
type Direction = (typeof DIRECTIONS)[number];

/** An old and a new list of modes, and the skills that use them. `skills` is empty if the cards share no skill. */
interface ModeLists {
  before: Place;
  after: Place;
  skills: Place[];
}

const entriesOf = (list: Place): Place[] => (list.hasText() ? [list] : list.items().filter((item) => item.hasText()));

/** Ignores letter case, spacing and the charset. */
function normalised(mode: string): string {
  const [type, ...parameters] = (mediaTypeMeantBy(mode) ?? mode).toLowerCase().replace(/[\s"]/g, "").split(";");
  return [type, ...parameters.filter((each) => each && !each.startsWith("charset=")).sort()].join(";");
}

/** A media range, such as `text/*`, and the listed modes that fall under it. */
interface ModeTree {
  place?: Place;
  narrower: Map<string, ModeTree>;
}

const MOST_NAMED = 6;

/** A list of modes as a tree of media ranges, so that comparing a short list with a very long one takes few steps. */
class Modes {
  private readonly written = new Set<string>();
  private readonly tree: ModeTree = { narrower: new Map() };

  constructor(list: Place) {
    for (const place of entriesOf(list)) {
      const mode = normalised(place.text!);
      this.written.add(mode);
      let node = this.tree;
      for (const range of rangesHolding(mode))
        node = node.narrower.get(range) ?? node.narrower.set(range, { narrower: new Map() }).get(range)!;
      node.place ??= place;
    }
  }

  /** Stops at one more than `MOST_NAMED`, which is enough to say "and others". */
  notCoveredBy(other: Modes, { place, narrower } = this.tree, found: Place[] = []): Place[] {
    if (place) found.push(place);
    for (const [range, node] of narrower) {
      if (found.length > MOST_NAMED) break;
      if (!other.written.has(range)) this.notCoveredBy(other, node, found);
    }
    return found;
  }
}

/** The media ranges that include a mode, from the widest down to the mode itself. */
function rangesHolding(mode: string): Set<string> {
  const [type = ""] = mode.split(";");
  const [, top, suffix] = /^([^/]+)\/[^+]*(\+.+)?$/.exec(type) ?? [];
  return new Set(["*/*", ...(top ? [`${top}/*`, `${top}/*${suffix ?? ""}`] : []), type, mode]);
}

export function modeChanges(old: Card, next: Card, skills: [Place, Place][]): Difference[] {
  const read = new Map<Place, Modes>();
  const modesOf = (list: Place): Modes => read.get(list) ?? read.set(list, new Modes(list)).get(list)!;
  return DIRECTIONS.flatMap((direction) => {
    const defaults: ModeLists = {
      before: old.root.field(direction.defaults),
      after: next.root.field(direction.defaults),
      skills: [],
    };
    const overrides: ModeLists[] = [];
    for (const [oldSkill, skill] of skills) {
      const [had, has] = [oldSkill.field(direction.own), skill.field(direction.own)];
      const before = entriesOf(had).length > 0 ? had : defaults.before;
      const after = entriesOf(has).length > 0 ? has : defaults.after;
      if (before === defaults.before && after === defaults.after) defaults.skills.push(skill);
      else overrides.push({ before, after, skills: [skill] });
    }
    const areDefaultsUsed = defaults.skills.length > 0 || skills.length === 0;
    return [...(areDefaultsUsed ? [defaults] : []), ...overrides].flatMap((lists) =>
      changesIn(lists, direction, modesOf),
    );
  });
}

function changesIn(
  { before, after, skills }: ModeLists,
  { name, verb }: Direction,
  modesOf: (list: Place) => Modes,
): Difference[] {
  const [lost, gained] = [modesOf(before).notCoveredBy(modesOf(after)), modesOf(after).notCoveredBy(modesOf(before))];
  const listed = (modes: Place[]): string =>
    series(modes.map(({ text }, index) => (index < MOST_NAMED ? quote(text!) : "others")).slice(0, MOST_NAMED + 1));
  const owner = (): string => {
    if (skills.length === 0) return "The agent";
    return skills.length === 1
      ? `The skill ${quote(skillIdOf(skills[0]!))}`
      : `Each of ${plural(skills.length, "skill")}`;
  };
  const factsOf = (modes: Place[]): unknown[] => [name, skills.map(skillIdOf), modes.map(({ text }) => text)];
  const differences: Difference[] = [];
  if (lost.length > 0) {
    differences.push({
      kind: "mode-removed",
      before: lost.length === 1 ? lost[0]! : before,
      after,
      facts: factsOf(lost),
      describe: () =>
        `${owner()} no longer has ${listed(lost)} as ${name}, so callers that ${verb} that fail. Keep it in ${after.label} until they have stopped.`,
    });
  }
  if (gained.length > 0) {
    differences.push({
      kind: "mode-added",
      before: missingEntryIn(before),
      after: gained.length === 1 ? gained[0]! : after,
      facts: factsOf(gained),
      describe: () => `${owner()} now also has ${listed(gained)} as ${name}.`,
    });
  }
  return differences;
}
