// Turns changes to a card's values into edits of its text, and leaves every other character alone.
import { blankPreamble } from "./decode.ts";
import { applyEdits, type Span, type TextEdit } from "./edits.ts";
import { locate, type Location } from "./locate.ts";
import type { Place } from "./place.ts";
import { type Draft, placesIn, Renderer } from "./render.ts";

/** The members that one object or list gains and loses. They are edited together, as they share commas. */
interface MemberChanges {
  container: Place;
  removed: Span[];
  added: { at: Place; value: Draft }[];
}

/** No change may lie inside another's place. */
export function applyChanges(text: string, changes: Change[]): string {
  const json = blankPreamble(text);
  const locationOf = locateAll(json, changes);
  const renderer = new Renderer(json, (place) => locationOf(place).value);
  const byContainer = new Map<unknown, MemberChanges>();
  const edits: TextEdit[] = [];

  function changesAround({ parent }: Place): MemberChanges {
    const container = parent!;
    if (!byContainer.has(container.value)) byContainer.set(container.value, { container, removed: [], added: [] });
    return byContainer.get(container.value)!;
  }

  for (const change of changes) {
    const { key, value } = locationOf(change.at);
    const { start } = key ?? value;
    if (change.kind === "remove") changesAround(change.at).removed.push({ start, end: value.end });
    else if (change.kind === "rename") edits.push({ ...key!, text: JSON.stringify(change.key) });
    else if (change.kind === "quote") edits.push({ ...value, text: `"${json.slice(value.start, value.end)}"` });
    else if (!change.at.exists) changesAround(change.at).added.push(change);
    else edits.push({ ...value, text: renderer.value(change.value, renderer.indentBefore(start)) });
  }
  const around = [...byContainer.values()].flatMap((members) =>
    memberEdits(json, renderer, members, locationOf(members.container)),
  );
  return applyEdits(text, [...edits, ...around]);
}

function locateAll(json: string, changes: Change[]): (place: Place) => Location {
  const places: Place[] = [];
  for (const change of changes) {
    places.push(change.at, change.at.parent ?? change.at);
    if (change.kind === "set") placesIn(change.value, places);
  }
  const locations = locate(json, places);
  const byPlace = new Map<Place, Location>();
  places.forEach((place, index) => byPlace.set(place, locations[index]!));
  return (place) => byPlace.get(place)!;
}

function memberEdits(json: string, renderer: Renderer, members: MemberChanges, { key, value }: Location): TextEdit[] {
  const inside = { start: value.start + 1, end: value.end - 1 };
  const first = skipSpace(json, inside.start, 1);
  const last = skipSpace(json, inside.end - 1, -1) + 1;
  const cuts = cutsOf(json, members.removed);
  const finalCut = cuts.at(-1)?.end === last ? cuts.at(-1) : undefined;
  const render = (indent: string | undefined): string[] =>
    members.added.map(({ at, value: draft }) =>
      typeof at.key === "string" ? renderer.member(at.key, draft, indent) : renderer.value(draft, indent),
    );

  if (first === inside.end || finalCut?.start === first) {
    const indent = renderer.indentBefore((key ?? value).start);
    return [
      { ...inside, text: renderer.inside(render(indent === undefined ? indent : indent + renderer.step), indent) },
    ];
  }
  // The last member has no comma after it, so the comma before it is removed.
  if (finalCut) finalCut.start = skipSpace(json, finalCut.start - 1, -1);
  const indent = renderer.indentBefore(first);
  const separator = indent === undefined ? renderer.space : renderer.lineBreak + indent;
  const additions = render(indent).map((member) => `,${separator}${member}`);
  return [...cuts.map((cut) => ({ ...cut, text: "" })), { start: last, end: last, text: additions.join("") }];
}

/** Each member up to the start of the next, with neighbours joined. */
function cutsOf(json: string, members: Span[]): Span[] {
  const cuts: Span[] = [];
  for (const member of members.toSorted((a, b) => a.start - b.start)) {
    const after = skipSpace(json, member.end, 1);
    const end = json[after] === "," ? skipSpace(json, after + 1, 1) : member.end;
    const previous = cuts.at(-1);
    if (previous?.end === member.start) previous.end = end;
    else cuts.push({ start: member.start, end });
  }
  return cuts;
}

function skipSpace(json: string, from: number, direction: 1 | -1): number {
  let offset = from;
  while (/\s/.test(json[offset] ?? "")) offset += direction;
  return offset;
}

export type Change =
  | { kind: "set"; at: Place; value: Draft }
  | { kind: "rename"; at: Place; key: string }
  | { kind: "remove"; at: Place }
  /** Turns a number into a string as it was typed: 1.10 must not become "1.1". */
  | { kind: "quote"; at: Place };
