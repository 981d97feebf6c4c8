// Ways out of errors that no rule can mend by itself. Only a person may take one, so each says what it assumes.
import type { Card } from "../../card/card.ts";
import { wrappersOf } from "../../card/schemes.ts";
import type { Advice } from "../../common/advice.ts";
import { quote } from "../../common/words.ts";
import { discarding, type Fix, remove, rename, replaceWith, set } from "../../fixes/fix.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import type { RuleProblem } from "../../rules/rule.ts";
import { specAt } from "../../spec/tables.ts";
import { LEGACY } from "../../spec/versions.ts";

export interface LastResort {
  fix: Fix;
  caution: Advice;
}

const BY_RULE: Record<string, (at: Place, card: Card) => LastResort | undefined> = {
  "mislabelled-layout": (at) => ({
    fix: replaceWith(at, `${LEGACY}.0`),
    caution: [`That is right only if the agent speaks A2A ${LEGACY}.`, { kind: "upgrade-to-current" }],
  }),
  "undefined-scheme": defineScheme,
  "scheme-shape": separateKinds,
  "signature-header"(at) {
    const signature = at.root.atPath(at.path.slice(0, 2));
    const isOnly = signature.parent!.items().length === 1;
    return { fix: discarding(isOnly ? signature.parent! : signature), caution: "Sign the card again afterwards." };
  },
  "wrong-type": removeOptional,
};

/** `read` gives the card that the problem was found in. */
export function lastResortFor({ rule, at }: RuleProblem, read: () => Card): LastResort | undefined {
  return at && BY_RULE[rule.id]?.(at, read());
}

function defineScheme(at: Place, { traits }: Card): LastResort | undefined {
  const schemes = at.root.field("securitySchemes");
  const name = typeof at.key === "string" ? at.key : at.text;
  if (name === undefined) return undefined;
  const [only, ...others] = schemes.members();
  if (only && others.length === 0 && at.key === name && !at.parent!.at(only.name).exists) {
    return {
      fix: { title: `Require ${quote(only.name)} in place of ${quote(name)}`, changes: [rename(at, only.name)] },
      caution: "That lets in everyone who signs in that way.",
    };
  }
  const bearer: Draft = traits.wrapsSchemes
    ? { httpAuthSecurityScheme: { scheme: "Bearer" } }
    : { type: "http", scheme: "bearer" };
  const change = schemes.isSet ? set(schemes.at(name), bearer) : set(schemes, { [name]: bearer });
  return {
    fix: { title: `Define ${quote(name)} as a bearer token`, changes: [change] },
    caution: "That is right only if callers sign in with a bearer token.",
  };
}

function separateKinds(at: Place): LastResort | undefined {
  const [first, second] = wrappersOf(at);
  const own = second && at.parent!.at(`${at.name}-${second.name.replace(/SecurityScheme$/, "")}`);
  if (!first || !own || own.exists) return undefined;
  return {
    fix: {
      title: `Move ${second.label} to a scheme of its own`,
      changes: [remove(second), set(own, { [second.name]: second })],
    },
    caution: `A requirement that names ${quote(at.name)} then asks only for ${first.label}.`,
  };
}

/** A text is asked for instead, and nothing that bears on sign-in is given up. */
function removeOptional(at: Place, { version, root }: Card): LastResort | undefined {
  const { field, type } = specAt(version, root.value, at.path);
  if (!field || field.required || type !== field.type || /secur/i.test(at.pointer)) return undefined;
  return type === "string" ? undefined : { fix: discarding(at), caution: "The field is optional." };
}
