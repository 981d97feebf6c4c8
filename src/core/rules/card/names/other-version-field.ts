import { type Card, flagOf } from "../../../card/card.ts";
import { cardLevelVersions } from "../../../card/interfaces.ts";
import { discarding, type Fix, move, removal } from "../../../fixes/fix.ts";
import { convertAuthentication, convertRequirements } from "../../../fixes/other-version-security.ts";
import type { Place } from "../../../json/place.ts";
import { counterpartOf } from "../../../spec/versions.ts";
import type { Problem, Rule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";
import { isServedByJava } from "../server-marks.ts";

export const otherVersionField: Rule<"card"> = {
  id: "other-version-field",
  needs: "card",
  severity: "warning",
  summary: "A field belongs to another version or a draft of A2A.",
  why: "Clients of the card's own version skip it. That hurts most with security, which 1.0's own sample card used: the JS client drops it and calls without credentials.",
  fixes: "safe",
  bad: { card: { securitySchemes: { main: BEARER }, security: [{ main: [] }] } },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    for (const { place, meaning } of card.unknownKeys) {
      if (meaning.kind !== "other-version") continue;
      const { message, fix } = place.isSet
        ? adviceOn(card, place, meaning.name)
        : { message: "is null, and from another version of A2A. Leave it out.", fix: () => removal(place) };
      report({ at: place, onKey: true, message: `${place.label} ${message}`, fix });
    }
  },
};

function adviceOn(card: Card, place: Place, name: string): { message: string; fix?: Problem["fix"] } {
  const { version, traits } = card;
  const other = counterpartOf(version);
  if (name === "preferredTransport" && isServedByJava(card)) {
    const isListed = card.interfaces.some(({ bindingName }) => bindingName === place.value);
    return {
      message: `is from 0.3, and the Java SDK's card builder adds it. ${version} clients skip it. Leave it out.`,
      fix: () => (isListed ? { ...removal(place), dropsSafely: true } : discarding(place)),
    };
  }
  switch (name) {
    case "security":
    case "securityRequirements":
      return {
        message: `is ${other}'s name for \`${traits.requirementsField}\`. ${version} clients may skip it and call without signing in. Write that field instead, in ${version} shape.`,
        fix: () => convertRequirements(card, place),
      };
    case "authentication":
      return {
        message: `is from A2A 0.1, so today's clients learn nothing from it. Describe sign-in with \`securitySchemes\` and \`${traits.requirementsField}\`.`,
        fix: () => convertAuthentication(card, place),
      };
    case "supportsAuthenticatedExtendedCard":
    case "supportsExtendedAgentCard":
    case "extendedAgentCard": {
      const home = flagOf(card, "extendedAgentCard");
      return {
        message: `is not where ${version} clients look for the extended card. Set ${home.label}.`,
        fix: () => move(place, home),
      };
    }
    case "protocolVersion":
    case "protocolVersions":
      if (!traits.listsInterfaces) break;
      return {
        message: `is not read by ${version} clients, which take the version from each entry of \`supportedInterfaces\`. State it only there.`,
        fix: () => dropLabel(card, place),
      };
    case "stateTransitionHistory":
      return {
        message: "left A2A with 1.0, and nothing replaces it. Remove it.",
        fix: () => ({ ...removal(place), dropsSafely: true }),
      };
    case "url":
    case "preferredTransport":
    case "additionalInterfaces":
      return {
        message: `is from 0.3. ${version} clients find endpoints only in \`supportedInterfaces\`. List each endpoint there, and then remove this field.`,
      };
  }
  return {
    message: `is not in A2A ${version}, so its clients skip it. Leave it out for as long as the card is for ${version}.`,
  };
}

/** The label must stay for as long as an interface may need it. */
function dropLabel({ root, interfaces }: Card, place: Place): Fix | undefined {
  if (interfaces.length === 0 || !interfaces.every((entry) => entry.version.isSet)) return undefined;
  const listed = new Set(interfaces.map(({ statedVersion }) => statedVersion));
  const labels = cardLevelVersions(root);
  return labels.length > 0 && labels.every((label) => listed.has(label))
    ? { ...removal(place), dropsSafely: true }
    : discarding(place);
}
