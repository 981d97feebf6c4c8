// Whether signatures prove where to call and how to sign in.
import type { Card } from "../card/card.ts";
import { series } from "../common/words.ts";
import { type Place, walk } from "../json/place.ts";
import { fold } from "../spec/spelling.ts";
import type { SignatureResult } from "./result.ts";

/** Upper case first, since Go's parser takes the long s (U+017F) for an s. */
const spellingOf = (name: string): string => fold(name.toUpperCase());

const ADDRESS =
  /^\/(url|preferredtransport|protocolversion|(supported|additional)interfaces(\/\d+(\/(url|protocolbinding|transport|protocolversion|tenant))?)?)$/;
const SIGN_IN = /^(\/skills\/\d+)?\/(security|securityschemes|securityrequirements|authentication)(\/|$)/;
const NO_SCOPES = /\/flows\/[^/]+\/scopes$/;

/** Whether a client may read the place at this pointer to choose an address or to sign in, in any spelling. */
export function steersCallers(pointer: string): boolean {
  const folded = spellingOf(pointer);
  // A whole skill, or a list of them under another spelling, may hold requirements.
  const holdsSkills = /^\/skills(\/\d+)?$/.test(folded) && pointer !== "/skills";
  return holdsSkills || ADDRESS.test(folded) || (SIGN_IN.test(folded) && !NO_SCOPES.test(folded));
}

/** It verifies, and yet someone else could have set where to call or how to sign in. */
export const isPartial = ({ uncovered = [] }: SignatureResult): boolean => uncovered.some(steersCallers);

/** Of the signatures that verify, the one that leaves least uncovered, with its index. */
export function strongestOf(verdicts: SignatureResult[]): [number, SignatureResult] | undefined {
  return [...verdicts.entries()]
    .filter(([, { state }]) => state === "verified")
    .sort(
      ([, a], [, b]) => Number(isPartial(a)) - Number(isPartial(b)) || a.uncovered!.length - b.uncovered!.length,
    )[0];
}

/** The maps, whose keys are names of the author's and not fields. */
const MAPS = new Set(["securityschemes", "schemes", "scopes"]);
const isMap = ({ name, parent }: Place): boolean => MAPS.has(spellingOf(name)) || parent?.key === "security";

/**
 * A key that is written twice, or an address or sign-in that is written in two spellings.
 * Clients choose between the two by their order, which no signature covers.
 */
export function repeatedKeyIn({ root, shadowed: [shadowed] }: Card): Place | undefined {
  let repeated = shadowed && root.atPath(shadowed.path);
  walk(root, (place) => {
    if (repeated || isMap(place)) return;
    const first = new Map<string, Place>();
    for (const member of place.members()) {
      const twin = first.get(spellingOf(member.name));
      if (twin) repeated ??= [member, twin].find(({ pointer }) => steersCallers(pointer));
      else first.set(spellingOf(member.name), member);
    }
  });
  return repeated;
}

export const labelsOf = ({ root }: Card, pointers: string[]): string =>
  series(pointers.map((pointer) => root.atPointer(pointer).label));

/** Why the verdicts do not prove the card. Undefined when they do. */
export function gapInProof(card: Card, verdicts: SignatureResult[]): string | undefined {
  if (verdicts.length === 0) return "the card is not signed.";
  const [, strongest] = strongestOf(verdicts) ?? [];
  if (!strongest) return `no signature verifies. ${verdicts[0]!.reason}`;
  const repeated = repeatedKeyIn(card);
  if (repeated) return `${repeated.label} is written twice, and no signature says which a client reads. Keep one.`;
  const gaps = labelsOf(card, strongest.uncovered!.filter(steersCallers));
  return gaps
    ? `no signature covers ${gaps}, so someone else could have set where to call or how to sign in.`
    : undefined;
}
