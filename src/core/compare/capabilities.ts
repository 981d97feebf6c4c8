import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../card/card.ts";
import { quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { pairPlaces } from "./pair-up.ts";

/** The string "true" counts too, since that is what the author meant. */
export const isOn = ({ value }: Place): boolean =>
  value === true || /^true$/i.test(typeof value === "string" ? value : "");

export function flagChanges(old: Card, next: Card): Difference[] {
  const flags = CAPABILITY_FLAGS.flatMap((flag) =>
    flagChange(CAPABILITY_TITLES[flag], flagOf(old, flag), flagOf(next, flag)),
  );
  // 1.0 has no `stateTransitionHistory`, so a 1.0 card that lacks the flag has not dropped the capability.
  if ([old, next].some(({ traits, isHybrid }) => traits.listsInterfaces || isHybrid)) return flags;
  const historyOf = ({ root }: Card): Place => root.field("capabilities").field("stateTransitionHistory");
  return [...flags, ...flagChange("state history", historyOf(old), historyOf(next))];
}

function flagChange(title: string, before: Place, after: Place): Difference[] {
  if (isOn(before) === isOn(after)) return [];
  if (isOn(after))
    return [
      { kind: "capability-added", before, after, facts: [title], describe: () => `The agent now offers ${title}.` },
    ];
  const describe = (): string =>
    `The agent no longer offers ${title}, so callers that use it are refused. Keep ${after.label} true until they have stopped.`;
  return [{ kind: "capability-removed", before, after, facts: [after.pointer], describe }];
}

const uriOf = (extension: Place): string => extension.field("uri").text?.trim() ?? "";
const isRequired = (extension: Place): boolean => isOn(extension.field("required"));
const listOf = ({ root }: Card): Place => root.field("capabilities").field("extensions");

export function extensionChanges(old: Card, next: Card): Difference[] {
  const { kept, removed, added } = pairPlaces(old.extensions, next.extensions, uriOf);
  const [had, has] = [new Set(old.extensions.map(uriOf)), new Set(next.extensions.map(uriOf))];
  const wereRequired = new Set(old.extensions.filter(isRequired).map(uriOf));
  const isNewlyRequired = (extension: Place): boolean => isRequired(extension) && !wereRequired.has(uriOf(extension));
  const required = (before: Place, extension: Place): Difference => ({
    kind: "extension-required",
    before,
    after: extension.field("required"),
    describe: () =>
      `The extension ${quote(uriOf(extension))} is now required, so callers that do not ask for it are refused. Offer it as optional until they all do.`,
  });

  return [
    ...removed
      .filter((extension) => uriOf(extension) !== "" && !has.has(uriOf(extension)))
      .map((extension): Difference => ({
        kind: "extension-removed",
        before: extension,
        after: missingEntryIn(listOf(next)),
        describe: () =>
          `The extension ${quote(uriOf(extension))} is gone, so callers that rely on it fail. Keep it as optional, beside any new version of it.`,
      })),
    ...added.flatMap((extension): Difference[] => {
      const gap = missingEntryIn(listOf(old));
      if (isNewlyRequired(extension)) return [required(gap, extension)];
      const describe = (): string => `The optional extension ${quote(uriOf(extension))} is new.`;
      return had.has(uriOf(extension)) ? [] : [{ kind: "extension-added", before: gap, after: extension, describe }];
    }),
    ...kept.flatMap(([old, extension]): Difference[] => {
      const [before, after] = [old.field("required"), extension.field("required")];
      if (isNewlyRequired(extension)) return [required(before, extension)];
      const describe = (): string => `The extension ${quote(uriOf(extension))} is now optional.`;
      return isOn(before) && !isOn(after) ? [{ kind: "detail-changed", before, after, describe }] : [];
    }),
  ];
}
