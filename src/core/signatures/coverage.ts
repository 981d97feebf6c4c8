// Checks that the signatures cover every field that decides where a client calls and how it signs in.
import type { Card } from "../card/card.ts";
import { series } from "../common/words.ts";
import { type Place, walk } from "../json/place.ts";
import { fold } from "../spec/spelling.ts";
import type { SignatureResult } from "./result.ts";

/** Upper case first, since Go's parser takes the long s (U+017F) for an s. */
const foldedName = (name: string): string => fold(name.toUpperCase());

const ADDRESS =
  /^\/(url|preferredtransport|protocolversion|(supported|additional)interfaces(\/\d+(\/(url|protocolbinding|transport|protocolversion|tenant))?)?)$/;
const SIGN_IN = /^(\/skills\/\d+)?\/(security|securityschemes|securityrequirements|authentication)(\/|$)/;
const NO_SCOPES = /\/flows\/[^/]+\/scopes$/;

/** Whether a client may read the place at this pointer to choose an address or to sign in, in any spelling. */
export function steersCallers(pointer: string): boolean {
  const folded = foldedName(pointer);
  // A whole skill, or a list of them under another spelling, may hold requirements.
  const holdsSkills = /^\/skills(\/\d+)?$/.test(folded) && pointer !== "/skills";
  return holdsSkills || ADDRESS.test(folded) || (SIGN_IN.test(folded) && !NO_SCOPES.test(folded));
}

/** The signature verifies, but leaves an endpoint or a security field open to tampering. */
export const isPartial = ({ uncovered = [] }: SignatureResult): boolean => uncovered.some(steersCallers);

/** The verified signature that leaves the least uncovered, with its index. */
export function bestCoverageOf(verdicts: SignatureResult[]): [number, SignatureResult] | undefined {
  return [...verdicts.entries()]
    .filter(([, { state }]) => state === "verified")
    .sort(
      ([, a], [, b]) => Number(isPartial(a)) - Number(isPartial(b)) || a.uncovered!.length - b.uncovered!.length,
    )[0];
}

/** Why no signature verifies, when a key set that the card names was fetched and gave no usable key. */
export function keySetFailureOf(verdicts: SignatureResult[]): string | undefined {
  if (verdicts.some(({ state }) => state !== "unchecked")) return undefined;
  return verdicts.find(({ key }) => key !== undefined && key !== "given")?.reason;
}

/** Objects whose keys are names that the author chose, so two similar keys are not one field. */
const MAPS = new Set(["securityschemes", "schemes", "scopes"]);
const isMap = ({ name, parent }: Place): boolean => MAPS.has(foldedName(name)) || parent?.key === "security";

/**
 * A duplicate key, or an endpoint or security field that is written in two spellings. Which copy a client reads depends
 * on their order, and no signature covers the order.
 */
export function repeatedKeyIn({ root, shadowed: [shadowed] }: Card): Place | undefined {
  let repeated = shadowed && root.atPath(shadowed.path);
  walk(root, (place) => {
    if (repeated || isMap(place)) return;
    const first = new Map<string, Place>();
    for (const member of place.members()) {
      const duplicate = first.get(foldedName(member.name));
      if (duplicate) repeated ??= [member, duplicate].find(({ pointer }) => steersCallers(pointer));
      else first.set(foldedName(member.name), member);
    }
  });
  return repeated;
}

export const labelsOf = ({ root }: Card, pointers: string[]): string =>
  series(pointers.map((pointer) => root.atPointer(pointer).label));

/** Why the signatures do not prove that the card is authentic. Undefined when they do. */
export function proofError(card: Card, verdicts: SignatureResult[]): string | undefined {
  if (verdicts.length === 0) return "the card is not signed.";
  const [, best] = bestCoverageOf(verdicts) ?? [];
  if (!best) return `no signature verifies. ${verdicts[0]!.reason}`;
  const repeated = repeatedKeyIn(card);
  if (repeated) return `${repeated.label} is written twice, and no signature says which a client reads. Keep one.`;
  const gaps = labelsOf(card, best.uncovered!.filter(steersCallers));
  return gaps
    ? `no signature covers ${gaps}, so someone else could have set where to call or how to sign in.`
    : undefined;
}
