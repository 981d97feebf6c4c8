// The two layouts that a 1.0 card can be converted to, and what each cannot tell a 0.3 client.
import { type Card, flagOf } from "../../card/card.ts";
import { coreBindingOf } from "../../card/interfaces.ts";
import { type Fix, remove, rename, set, setIfDifferent } from "../../fixes/fix.ts";
import type { Change } from "../../json/changes.ts";
import type { Place } from "../../json/place.ts";
import { preview } from "../../json/value.ts";
import { CURRENT, LEGACY } from "../../spec/versions.ts";
import { changed, dropped, type Note, todo } from "../notes.ts";
import { interfacesForBoth, legacyEndpointFields, legacyRoutesOf } from "./endpoints.ts";
import { newerFlowsIn, pkceFlagsIn, securityForBoth, securityForLegacy } from "./security.ts";

export interface Conversion {
  fix: Fix;
  notes: Note[];
}

export function toHybrid(card: Card): Conversion {
  const { root } = card;
  const list = root.field("supportedInterfaces");
  const flag = flagOf(card, "extendedAgentCard");
  const changes = [
    ...setIfDifferent(list, interfacesForBoth(card)),
    ...Object.entries(legacyEndpointFields(card)).map(([name, value]) => set(root.field(name), value)),
    ...(flag.isSet ? [set(root.field("supportsAuthenticatedExtendedCard"), flag)] : []),
    ...securityForBoth(card),
  ];
  const title = `State the endpoints, flags and security for both ${CURRENT} and ${LEGACY} clients`;
  return {
    fix: { title, changes },
    notes: [
      changed("converted", `${title}, with the ${CURRENT} interfaces first.`),
      ...card.interfaces
        .filter(({ statedVersion }) => !statedVersion)
        .map(({ version, spokenVersion }) => changed("converted", `${version.label}: Set to "${spokenVersion}".`)),
      assumption(`both ${CURRENT} and ${LEGACY}`),
      ...newerValuesIn(card).map((place) =>
        todo(
          "not-in-layout",
          `${place.label} (${preview(place.value!)}) is not in ${LEGACY}, so only ${CURRENT} clients heed it.`,
        ),
      ),
      ...limitsOfLegacy(card),
    ],
  };
}

export function toLegacy(card: Card): Conversion {
  const { root } = card;
  const list = root.field("supportedInterfaces");
  const flag = flagOf(card, "extendedAgentCard");
  const { url, ...others } = legacyEndpointFields(card);
  const changes: Change[] = [
    ...(root.field("url").exists ? [remove(root.field("url"))] : []),
    rename(list, "url"),
    set(list, url),
    ...Object.entries(others).map(([name, value]) => set(root.field(name), value)),
    ...(flag.exists ? [remove(flag)] : []),
    ...(flag.isSet ? [set(root.field("supportsAuthenticatedExtendedCard"), flag)] : []),
    ...securityForLegacy(card),
  ];
  const newer = newerValuesIn(card);
  const title = `Rewrite the endpoints, flags and security in the ${LEGACY} layout`;
  return {
    fix: { title, changes, keptIn: [...newer, ...card.interfaces.map(({ version }) => version)] },
    notes: [
      changed("converted", `${title}.`),
      assumption(LEGACY),
      ...newer.map((place) =>
        dropped("not-in-layout", `${place.label} has no place in the ${LEGACY} layout: ${preview(place.value!)}`),
      ),
      ...limitsOfLegacy(card),
    ],
  };
}

const assumption = (versions: string): Note =>
  todo(
    "server-assumed",
    `This card assumes a server that speaks ${versions} at its addresses. Converting a card does not change its server.`,
  );

function newerValuesIn(card: Card): Place[] {
  const tenants = card.interfaces.map(({ place }) => place.field("tenant")).filter((tenant) => tenant.hasText());
  return [...tenants, ...pkceFlagsIn(card).filter(({ isSet }) => isSet)];
}

/** Notes on the flows and bindings that stay in the card, though no 0.3 client can use them. */
function limitsOfLegacy(card: Card): Note[] {
  const flows = newerFlowsIn(card).map(
    ({ place }) =>
      `${place.label} is a flow that ${LEGACY} lacks, so its clients cannot get a token that way. It stays, so that the agent does not look open. Offer them another flow.`,
  );
  const bindings = legacyRoutesOf(card)
    .filter(({ bindingName }) => !coreBindingOf(bindingName))
    .map(
      ({ binding }) =>
        `${preview(binding.value!)} is a custom binding. It stays, but ${LEGACY} defines no such transport.`,
    );
  return [...flows, ...bindings].map((message) => todo("not-in-layout", message));
}
