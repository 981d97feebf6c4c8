// Compares the definitions of security schemes. access.ts compares the requirements that name them.
import type { Card } from "../card/card.ts";
import type { Scheme } from "../card/schemes.ts";
import { parseUrl } from "../common/urls.ts";
import { quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type Credential, credentialsOf } from "../security/credentials.ts";
import { describeScheme } from "../security/describe.ts";
import { isOn } from "./capabilities.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { quoteBoth } from "./contrast.ts";

interface SchemeCredential extends Credential {
  scheme: Scheme;
}

const readableCredentialsOf = (scheme: Scheme): SchemeCredential[] =>
  credentialsOf(scheme).flatMap((credential) => (credential.kind ? { ...credential, scheme } : []));

/** Fields that callers copy into their own configuration, so a change breaks them. */
const CONFIGURED_FIELDS = {
  scheme: ["scheme", "openIdConnectUrl", "oauth2MetadataUrl"],
  flow: ["authorizationUrl", "deviceAuthorizationUrl", "tokenUrl", "refreshUrl"],
};
const ADD_BESIDE = "Add the new definition under a new name, and accept either until they have moved.";
const MAY_BE_DEMANDED =
  " Nothing in the card requires it, but the server may. Check that callers without it still get in.";

export interface SchemeChanges {
  differences: Difference[];
  /** The names of the schemes that are reported as `scheme-redefined`. */
  redefined: Set<string>;
}

export function schemeChanges(old: Card, next: Card): SchemeChanges {
  const added = next.schemes.filter(({ name }) => !old.schemesByName.has(name));
  // A credential may move to a new scheme, as when the upgrade gives each OAuth flow a scheme of its own.
  const underNewName = new Map(added.flatMap(readableCredentialsOf).map((credential) => [credential.id, credential]));
  const wasRequired = new Set(old.requiredSchemes.map(({ name }) => name));
  const mayLockOut = old.schemes.length === 0 && next.requiredSchemes.length === 0;
  const successors = new Set<Scheme>();
  const redefined = new Set<string>();

  function changesTo(scheme: Scheme): Difference[] {
    const sameNamed = next.schemesByName.get(scheme.name);
    const [had, has] = [readableCredentialsOf(scheme), sameNamed ? readableCredentialsOf(sameNamed) : []];
    const keepsAny = had.some(({ id }) => has.some((each) => each.id === id));
    const differences = had.flatMap((credential) => {
      const successor =
        has.find(({ id }) => id === credential.id) ??
        (!sameNamed || keepsAny ? underNewName.get(credential.id) : undefined);
      if (successor) successors.add(successor.scheme);
      if (successor) return credentialChanges(credential, successor);
      return sameNamed ? [redefinition(credential, sameNamed)] : [removal(scheme, next, wasRequired.has(scheme.name))];
    });
    if (differences.some(({ kind }) => kind === "scheme-redefined")) redefined.add(scheme.name);
    return differences;
  }

  const differences = old.schemes.flatMap(changesTo).concat(
    added
      .filter((scheme) => !successors.has(scheme))
      .map((scheme) => ({
        kind: mayLockOut ? "sign-in-changed" : "scheme-added",
        before: missingEntryIn(old.root.field("securitySchemes")),
        after: scheme.place,
        facts: [scheme.name, scheme.form?.kind],
        describe: () =>
          `The scheme ${quote(scheme.name)} is new: ${describeScheme(scheme)}.${mayLockOut ? MAY_BE_DEMANDED : ""}`,
      })),
  );
  return { differences, redefined };
}

/** access.ts reports the callers of a required scheme. Those of any other are not known, and may well exist. */
const removal = (scheme: Scheme, { root }: Card, wasRequired: boolean): Difference => ({
  kind: wasRequired ? "detail-changed" : "scheme-removed",
  before: scheme.place,
  after: missingEntryIn(root.field("securitySchemes")),
  facts: [scheme.name],
  describe: () =>
    `The scheme ${quote(scheme.name)} is no longer defined.${wasRequired ? "" : " The card did not require it, but callers may sign in with it, so keep it until they have moved."}`,
});

function redefinition(credential: SchemeCredential, sameNamed: Scheme): Difference {
  const { scheme, flow } = credential;
  const sameFlow = flow && sameNamed.flows.find(({ name }) => name === flow.name);
  const [changed] = changedConfiguration(credential, { scheme: sameNamed, flow: sameFlow });
  if (changed && scheme.form?.kind === sameNamed.form?.kind) return changed;
  const isFlowLost = flow && sameNamed.form?.kind === "oauth2";
  const what = (): string =>
    isFlowLost
      ? `has lost its ${flow.name} flow`
      : `was ${describeScheme(scheme)} and is now ${describeScheme(sameNamed)}`;
  return {
    kind: "scheme-redefined",
    before: isFlowLost ? flow.place : scheme.place,
    after: sameNamed.place,
    facts: isFlowLost ? [scheme.name, flow.name] : [scheme.name, scheme.form?.kind, sameNamed.form?.kind],
    describe: () =>
      `The scheme ${quote(scheme.name)} ${what()}, so callers that sign in the old way are refused. ${ADD_BESIDE}`,
  };
}

function changedConfiguration(
  old: Pick<SchemeCredential, "scheme" | "flow">,
  next: Pick<SchemeCredential, "scheme" | "flow">,
): Difference[] {
  const pairs = (before: Place | undefined, after: Place | undefined, names: string[]): [Place, Place][] =>
    before && after ? names.map((name) => [before.field(name), after.field(name)]) : [];
  const normalised = ({ key, text = "" }: Place): string =>
    (key === "scheme" ? text.toLowerCase() : (parseUrl(text)?.href ?? text)).trim();
  return [
    ...pairs(old.scheme.form?.body, next.scheme.form?.body, CONFIGURED_FIELDS.scheme),
    ...pairs(old.flow?.place, next.flow?.place, CONFIGURED_FIELDS.flow),
  ]
    .filter(([before, after]) => before.hasText() && after.hasText() && normalised(before) !== normalised(after))
    .map(([before, after]) => ({
      kind: "scheme-redefined",
      before,
      after,
      facts: [old.scheme.name, before.name, before.text, after.text],
      describe: (hide) =>
        `The scheme ${quote(old.scheme.name)} has changed its \`${before.name}\` from ${quoteBoth(before.text!, after.text!, hide).join(" to ")}, so callers that are set up for the old one fail. ${ADD_BESIDE}`,
    }));
}

function credentialChanges(old: SchemeCredential, next: SchemeCredential): Difference[] {
  const differences = changedConfiguration(old, next);
  if (!old.flow || !next.flow) return differences;
  const [before, after] = [old.flow.place.field("pkceRequired"), next.flow.place.field("pkceRequired")];
  if (isOn(after) && !isOn(before)) {
    const describe = (): string =>
      `The scheme ${quote(old.scheme.name)} now demands PKCE, so callers without it get no token. Demand it once they all send it.`;
    differences.push({ kind: "scheme-redefined", before, after, facts: [old.scheme.name, "pkceRequired"], describe });
  }
  return differences;
}
