// Compares the provider, the signatures and the `version` of two cards.
import { isSameCard } from "../agent/same-card.ts";
import type { Card } from "../card/card.ts";
import { parseUrl } from "../common/urls.ts";
import { quote, series } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { isSameJson, preview } from "../json/value.ts";
import { protectedHeaderOf, signaturesOf } from "../signatures/header.ts";
import type { Difference } from "./change.ts";
import { describeChange } from "./contrast.ts";
import { pairUp } from "./pair-up.ts";

export function providerChanges(old: Card, next: Card): Difference[] {
  const [had, has] = [old.root.field("provider"), next.root.field("provider")];
  // A provider that is written as a string is its organization.
  const partsOf = (provider: Place): Place[] => [
    provider.hasText() ? provider : provider.field("organization"),
    provider.field("url"),
  ];
  const normalised = ({ text }: Place): string | undefined => text && (parseUrl(text)?.href ?? text.trim());
  const afters = partsOf(has);
  const pairs = partsOf(had)
    .map((before, index) => [before, afters[index]!] as const)
    .filter(([before, after]) => normalised(before) !== normalised(after));
  const changed = pairs.filter(([before]) => before.hasText());
  if (changed.length === 0) return [];
  const [before, after] = changed.length === 1 ? changed[0]! : [had, has];
  const listed = (side: 0 | 1): string => series(changed.flatMap((pair) => pair[side].text ?? []).map(quote));
  const describe = (): string =>
    `The provider was ${listed(0)} and is now ${listed(1) || "not named"}. Registries and callers that trust the agent for who runs it may take it for another, so tell them first.`;
  const facts = changed.flat().map(({ text }) => text);
  return [{ kind: "provider-changed", before, after, facts, describe }];
}

/** The keys that the signatures' headers name. No signature is verified here. */
function signingKeysOf(card: Card): Map<string, { place: Place; name: string }> {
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

export const signatureChanges = (old: Card, next: Card): Difference[] => [
  ...staleSignatures(old, next),
  ...signingKeyChanges(old, next),
];

/** An unchanged signature cannot cover a card that has changed, even if only in the order of a list. */
function staleSignatures(old: Card, next: Card): Difference[] {
  const bytesOf = (signature: Place): string | undefined => signature.field("signature").text;
  const signatureIdOf = (signature: Place): string => `${signature.field("protected").text}.${bytesOf(signature)}`;
  const { kept, added } = pairUp(signaturesOf(old).filter(bytesOf), signaturesOf(next).filter(bytesOf), signatureIdOf);
  const [before, after] = [old.root.field("signatures"), next.root.field("signatures")];
  const isRenewed =
    added.length > 0 &&
    kept.length === 0 &&
    isSameJson([...signingKeysOf(old).keys()].sort(), [...signingKeysOf(next).keys()].sort());
  if (isRenewed)
    return [
      {
        kind: "detail-changed",
        before,
        after,
        facts: [],
        describe: () => "The card is signed anew, under the same key ids.",
      },
    ];
  if (kept.length === 0 || isSameCard(old.json, next.json)) return [];
  const describe = (): string =>
    `The card has changed and still has ${added.length > 0 ? "one of its old signatures" : "its old signature"}, so clients that verify by that refuse it. Sign it again.`;
  return [{ kind: added.length > 0 ? "signing-key-changed" : "signature-stale", before, after, facts: [], describe }];
}

function signingKeyChanges(old: Card, next: Card): Difference[] {
  const [had, has] = [signingKeysOf(old), signingKeysOf(next)];
  const lost = [...had].filter(([key]) => !has.has(key)).map(([, key]) => key);
  const gained = [...has].filter(([key]) => !had.has(key)).map(([, key]) => key);
  const before = lost[0]?.place ?? old.root.field("signatures");
  const after = gained[0]?.place ?? next.root.field("signatures");
  const facts = [[...had.keys()].sort(), [...has.keys()].sort()];
  const named = (keys: { name: string }[]): string => series(keys.map(({ name }) => name));
  if (lost.length > 0) {
    const instead = gained.length > 0 ? `, but with ${named(gained)}` : "";
    const describe = (): string =>
      `The card is no longer signed with ${named(lost)}${instead}. Clients that trust only the old key refuse it, so keep signing with that too until they have changed.`;
    return [{ kind: "signing-key-changed", before, after, facts, describe }];
  }
  const describe = (): string => `The card is now signed with ${named(gained)}.`;
  return gained.length > 0 ? [{ kind: "signing-key-added", before, after, facts, describe }] : [];
}

const textOf = ({ value }: Place): string =>
  typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";

/** Compares the leading numbers. Where a version has none, any new text that is not empty counts as raised. */
function isRaised(from: string, to: string): boolean {
  const numbersIn = (version: string): number[] =>
    (/^v?(\d+(?:\.\d+){0,9})/i.exec(version)?.[1]?.split(".") ?? []).map(Number);
  const [olds, news] = [numbersIn(from), numbersIn(to)];
  if (olds.length === 0 || news.length === 0) return to !== "" && to !== from;
  const steps = (olds.length > news.length ? olds : news).map((_, index) => (news[index] ?? 0) - (olds[index] ?? 0));
  const step = steps.find((each) => each !== 0);
  // With equal numbers, only a change from a pre-release counts, as from 1.0.0-rc1 to 1.0.0.
  return step === undefined ? /^[^+]*-/.test(from) && to !== from : step > 0;
}

export function versionChanges(old: Card, next: Card, isBreaking: boolean): Difference[] {
  const [before, after] = [old.root.field("version"), next.root.field("version")];
  const [from, to] = [textOf(before), textOf(after)];
  if (!isBreaking || isRaised(from, to))
    return isSameJson(before.value, after.value)
      ? []
      : [{ kind: "detail-changed", before, after, describe: (hide) => describeChange(before, after, hide) }];
  const what = from === to ? `is still ${quote(from)}` : `went from ${quote(from)} to ${quote(to)}`;
  const describe = (): string =>
    `\`version\` ${what}, though the card has breaking changes. Callers and caches that watch it get no sign of them, so raise it.`;
  return [{ kind: "version-not-raised", before, after, describe }];
}
