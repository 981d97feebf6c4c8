// Who stands behind the card, and which release of it this is.
import type { Card } from "../card/card.ts";
import { protectedHeaderOf, signaturesOf } from "../card/signature-header.ts";
import { parseUrl } from "../hosts.ts";
import type { Place } from "../json/place.ts";
import { preview, quote, series } from "../words.ts";
import type { Difference } from "./change.ts";
import { detailChanged } from "./details.ts";

export function providerChanges(old: Card, next: Card): Difference[] {
  const [had, has] = [old.root.field("provider"), next.root.field("provider")];
  // A provider that is written as a string is its organization.
  const partsOf = (provider: Place): Place[] => [
    provider.hasText() ? provider : provider.field("organization"),
    provider.field("url"),
  ];
  const meaningOf = ({ text }: Place): string | undefined => text && (parseUrl(text)?.href ?? text.trim());
  const afters = partsOf(has);
  const pairs = partsOf(had)
    .map((before, index) => [before, afters[index]!] as const)
    .filter(([before, after]) => meaningOf(before) !== meaningOf(after));
  const changed = pairs.filter(([before]) => before.hasText());
  if (changed.length === 0) return pairs.flatMap(([before, after]) => detailChanged(before, after));
  const [before, after] = changed.length === 1 ? changed[0]! : [had, has];
  const listed = (side: 0 | 1): string => series(changed.flatMap((pair) => pair[side].text ?? []).map(quote));
  const describe = (): string =>
    `The provider was ${listed(0)} and is now ${listed(1) || "not named"}. Registries and callers that trust the agent for who runs it may take it for another, so tell them first.`;
  return [{ kind: "provider-changed", before, after, describe }];
}

/** Each key by the header's words for it. No signature is verified here. */
function keysOf(card: Card): Map<string, { place: Place; name: string }> {
  return new Map(
    signaturesOf(card).flatMap((place) => {
      const header = protectedHeaderOf(place);
      if (!header) return [];
      const { kid = "", alg = "", jku } = header;
      const name = `${preview(kid)} (${preview(alg)}${jku ? `, at ${preview(jku)}` : ""})`;
      return [[JSON.stringify([kid, alg, jku]), { place, name }]];
    }),
  );
}

export function signingKeyChanges(old: Card, next: Card): Difference[] {
  const [had, has] = [keysOf(old), keysOf(next)];
  const lost = [...had].filter(([key]) => !has.has(key)).map(([, key]) => key);
  const gained = [...has].filter(([key]) => !had.has(key)).map(([, key]) => key);
  const before = lost[0]?.place ?? old.root.field("signatures");
  const after = gained[0]?.place ?? next.root.field("signatures");
  const named = (keys: { name: string }[]): string => series(keys.map(({ name }) => name));
  if (lost.length > 0) {
    const instead = gained.length > 0 ? `, but with ${named(gained)}` : "";
    const describe = (): string =>
      `The card is no longer signed with ${named(lost)}${instead}. Clients that trust only the old key refuse it, so keep signing with that too until they have changed.`;
    return [{ kind: "signing-key-changed", before, after, describe }];
  }
  const describe = (): string => `The card is now signed with ${named(gained)}.`;
  return gained.length > 0 ? [{ kind: "signing-key-added", before, after, describe }] : [];
}

const textOf = ({ value }: Place): string =>
  typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";

/** Any other text counts as raised, unless its leading numbers are lower or it says nothing. */
function isRaised(from: string, to: string): boolean {
  const numbersIn = (version: string): number[] =>
    (/^v?(\d+(?:\.\d+){0,9})/i.exec(version)?.[1]?.split(".") ?? []).map(Number);
  const [olds, news] = [numbersIn(from), numbersIn(to)];
  if (olds.length === 0 || news.length === 0) return to !== "" && to !== from;
  const steps = (olds.length > news.length ? olds : news).map((_, index) => (news[index] ?? 0) - (olds[index] ?? 0));
  const step = steps.find((each) => each !== 0);
  // Between equal numbers, only a pre-release can be left behind.
  return step === undefined ? /^[^+]*-/.test(from) && to !== from : step > 0;
}

export function versionChanges(old: Card, next: Card, isBreaking: boolean): Difference[] {
  const [before, after] = [old.root.field("version"), next.root.field("version")];
  const [from, to] = [textOf(before), textOf(after)];
  if (!isBreaking || isRaised(from, to)) return from === to ? [] : detailChanged(before, after);
  const what = from === to ? `is still ${quote(from)}` : `went from ${quote(from)} to ${quote(to)}`;
  const describe = (): string =>
    `\`version\` ${what}, though the card has breaking changes. Callers and caches that watch it get no sign of them, so raise it.`;
  return [{ kind: "version-not-raised", before, after, describe }];
}
