// The definitions of security schemes. Who is asked for which is the business of access.ts.
import type { Card } from "../card/card.ts";
import { type Choice, choicesOf, isUnreadable } from "../card/credentials.ts";
import { describeScheme } from "../card/describe-security.ts";
import type { Scheme } from "../card/schemes.ts";
import { parseUrl } from "../hosts.ts";
import type { Place } from "../json/place.ts";
import { quote } from "../words.ts";
import { type Difference, gapIn } from "./change.ts";
import { detailsChanged, isOn } from "./details.ts";

/** One credential that a scheme takes. */
interface Offer extends Choice {
  scheme: Scheme;
}

const offersOf = (scheme: Scheme): Offer[] =>
  choicesOf(scheme)
    .filter(({ credential }) => !isUnreadable(credential))
    .map((choice) => ({ ...choice, scheme }));

/** What a caller has set up, and must set up again when it changes. */
const SETTINGS = {
  scheme: ["scheme", "openIdConnectUrl", "oauth2MetadataUrl"],
  flow: ["authorizationUrl", "deviceAuthorizationUrl", "tokenUrl", "refreshUrl"],
};
const ADD_BESIDE = "Add the new definition under a new name, and accept either until they have moved.";

export interface SchemeChanges {
  differences: Difference[];
  /** The names whose callers have been told of already. */
  redefined: Set<string>;
}

export function schemeChanges(old: Card, next: Card): SchemeChanges {
  const added = next.schemes.filter(({ name }) => !old.schemesByName.has(name));
  // A credential may live on under a new name, as when the upgrade gives each OAuth flow a scheme of its own.
  const underNewName = new Map(added.flatMap(offersOf).map((offer) => [offer.credential, offer]));
  const heirs = new Set<Scheme>();
  const redefined = new Set<string>();

  function changesTo(scheme: Scheme): Difference[] {
    const namesake = next.schemesByName.get(scheme.name);
    const [had, has] = [offersOf(scheme), namesake ? offersOf(namesake) : []];
    const keepsAny = had.some(({ credential }) => has.some((offer) => offer.credential === credential));
    const differences = had.flatMap((offer) => {
      const heir =
        has.find(({ credential }) => credential === offer.credential) ??
        (!namesake || keepsAny ? underNewName.get(offer.credential) : undefined);
      if (heir) heirs.add(heir.scheme);
      if (heir) return offerChanges(offer, heir);
      return namesake ? [redefinition(offer, namesake)] : [removal(scheme, next)];
    });
    if (differences.some(({ kind }) => kind === "scheme-redefined")) redefined.add(scheme.name);
    return differences;
  }

  const differences = old.schemes.flatMap(changesTo).concat(
    added
      .filter((scheme) => !heirs.has(scheme))
      .map((scheme) => ({
        kind: "scheme-added",
        before: gapIn(old.root.field("securitySchemes")),
        after: scheme.place,
        describe: () => `The scheme ${quote(scheme.name)} is new: ${describeScheme(scheme)}.`,
      })),
  );
  return { differences, redefined };
}

const removal = (scheme: Scheme, { root }: Card): Difference => ({
  kind: "detail-changed",
  before: scheme.place,
  after: gapIn(root.field("securitySchemes")),
  describe: () => `The scheme ${quote(scheme.name)} is no longer defined.`,
});

function redefinition(offer: Offer, namesake: Scheme): Difference {
  const { scheme, flow } = offer;
  const sameFlow = flow && namesake.flows.find(({ name }) => name === flow.name);
  const [moved] = movedSettings(offer, { scheme: namesake, flow: sameFlow });
  if (moved && scheme.form?.kind === namesake.form?.kind) return moved;
  const isFlowLost = flow && namesake.form?.kind === "oauth2";
  const what = (): string =>
    isFlowLost
      ? `has lost its ${flow.name} flow`
      : `was ${describeScheme(scheme)} and is now ${describeScheme(namesake)}`;
  return {
    kind: "scheme-redefined",
    before: isFlowLost ? flow.place : scheme.place,
    after: namesake.place,
    describe: () =>
      `The scheme ${quote(scheme.name)} ${what()}, so callers that sign in the old way are refused. ${ADD_BESIDE}`,
  };
}

function movedSettings(old: Omit<Offer, "credential">, next: Omit<Offer, "credential">): Difference[] {
  const pairs = (before: Place | undefined, after: Place | undefined, names: string[]): [Place, Place][] =>
    before && after ? names.map((name) => [before.field(name), after.field(name)]) : [];
  const meaningOf = ({ key, text = "" }: Place): string =>
    (key === "scheme" ? text.toLowerCase() : (parseUrl(text)?.href ?? text)).trim();
  return [
    ...pairs(old.scheme.form?.body, next.scheme.form?.body, SETTINGS.scheme),
    ...pairs(old.flow?.place, next.flow?.place, SETTINGS.flow),
  ]
    .filter(([before, after]) => before.hasText() && after.hasText() && meaningOf(before) !== meaningOf(after))
    .map(([before, after]) => ({
      kind: "scheme-redefined",
      before,
      after,
      describe: () =>
        `The scheme ${quote(old.scheme.name)} has changed its \`${before.name}\` from ${quote(before.text!)} to ${quote(after.text!)}, so callers that are set up for the old one fail. ${ADD_BESIDE}`,
    }));
}

function offerChanges(old: Offer, next: Offer): Difference[] {
  const differences = [
    ...movedSettings(old, next),
    ...detailsChanged(old.scheme.form!.body, next.scheme.form!.body, ["description", "bearerFormat"]),
  ];
  if (!old.flow || !next.flow) return differences;
  const [before, after] = [old.flow.place.field("pkceRequired"), next.flow.place.field("pkceRequired")];
  if (isOn(after) && !isOn(before)) {
    const describe = (): string =>
      `The scheme ${quote(old.scheme.name)} now demands PKCE, so callers without it get no token. Demand it once they all send it.`;
    differences.push({ kind: "scheme-redefined", before, after, describe });
  }
  return [...differences, ...detailsChanged(old.flow.place, next.flow.place, ["scopes"])];
}
