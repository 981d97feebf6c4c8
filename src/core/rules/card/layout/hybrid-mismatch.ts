import type { Card } from "../../../card/card.ts";
import type { Interface } from "../../../card/interfaces.ts";
import { readRequirement } from "../../../card/requirements.ts";
import { keyLocationOf, type SchemeForm, schemeTable } from "../../../card/schemes.ts";
import { quote, visible } from "../../../common/words.ts";
import { type Fix, remove, set, setIfDifferent } from "../../../fixes/fix.ts";
import { requirementsIn } from "../../../fixes/reshape.ts";
import type { Change } from "../../../json/changes.ts";
import type { Place } from "../../../json/place.ts";
import type { Draft } from "../../../json/render.ts";
import { isObject } from "../../../json/value.ts";
import { describeRequirements } from "../../../security/describe.ts";
import { counterpartOf, CURRENT, LEGACY, type SpecVersion } from "../../../spec/versions.ts";
import type { Problem, Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";
import { type Disagreement, disagreementsIn, type Sides } from "./halves.ts";

const consistent = {
  ...serving({}, { protocolVersion: "0.3" }),
  preferredTransport: "JSONRPC",
  protocolVersion: "0.3.0",
};

export const hybridMismatch: Rule<"card"> = {
  id: "hybrid-mismatch",
  needs: "card",
  severity: "warning",
  summary: "The 0.3 half of a hybrid says something else than its 1.0 half.",
  why: "Each client reads one half only. When an address, a binding, the extended-card flag, a scheme or a requirement is changed in one half, the other version's clients go on with the old one. The fix follows the 1.0 half, or fills in the half that is silent.",
  fixes: "suggested",
  bad: { card: { ...consistent, url: "https://old.example.com/a2a" } },
  good: { card: { ...consistent, url: "https://tides.example.com/a2a" } },
  check({ card }, report) {
    for (const disagreement of disagreementsIn(card)) report({ at: disagreement.at, ...problemOf(card, disagreement) });
  },
};

const MOST_DESCRIBED = 3;

function problemOf(card: Card, disagreement: Disagreement): Problem {
  const { at } = disagreement;
  switch (disagreement.about) {
    case "endpoint": {
      const { entry, listed } = disagreement;
      return {
        message: `${at.label} sends ${LEGACY} clients to ${quote(at.text!)} with ${quote(entry.bindingName!)}, which \`supportedInterfaces\` does not offer them. Correct the stale one, or list this one with "protocolVersion": "${LEGACY}".`,
        fix: () => followList(entry, listed),
      };
    }
    case "flag":
      return {
        message: `${disagreement[CURRENT].label} and ${disagreement[LEGACY].label} disagree, so only one version's clients ask for the extended card. Give both the same value.`,
        fix: () =>
          follow(
            disagreement,
            ({ isSet }) => isSet,
            (_version, flag) => flag,
          ),
      };
    case "scheme": {
      const { scheme, subject } = disagreement;
      return {
        message: `The ${CURRENT} and ${LEGACY} halves of ${at.label} disagree on its ${subject}, so one version's clients sign in wrongly. Make them say the same.`,
        fix: () => (subject === "kind" ? undefined : suggestion(CURRENT, followWrapper(scheme.place, scheme.form!))),
      };
    }
    case "requirements": {
      const asks = (list: Place): string =>
        `${list.label} asks for ${visible(describeRequirements(card, list.items().slice(0, MOST_DESCRIBED).map(readRequirement)).slice(0, 200)) || "no sign-in"}`;
      return {
        message: `${asks(disagreement[CURRENT])}, but ${asks(disagreement[LEGACY])}. Each client reads only its own version's list, so make them say the same.`,
        fix: () => follow(disagreement, (list) => list.children().length > 0, requirementsIn),
      };
    }
  }
}

const suggestion = (leader: SpecVersion, changes: Change[]): Fix | undefined =>
  changes.length > 0 ? { title: `Follow the ${leader} half`, changes, isSuggested: true } : undefined;

function follow(
  sides: Sides,
  isStated: (side: Place) => boolean,
  restate: (version: SpecVersion, side: Place) => Draft | undefined,
): Fix | undefined {
  const leader = isStated(sides[CURRENT]) ? CURRENT : LEGACY;
  const follower = counterpartOf(leader);
  const value = restate(follower, sides[leader]);
  const hasRoom = isObject(sides[follower].parent!.value);
  return value !== undefined && hasRoom ? suggestion(leader, [set(sides[follower], value)]) : undefined;
}

/** There is a fix only if exactly one listed interface has the same address, or else the same binding. */
function followList(entry: Interface, listed: Interface[]): Fix | undefined {
  const atAddress = listed.filter(({ address }) => address!.href === entry.address!.href);
  const [meant, rival] =
    atAddress.length > 0 ? atAddress : listed.filter(({ bindingName }) => bindingName === entry.bindingName);
  if (!meant || rival) return undefined;
  return suggestion(CURRENT, [
    ...setIfDifferent(entry.url, meant.url),
    ...setIfDifferent(entry.binding, meant.binding),
  ]);
}

function followWrapper(scheme: Place, form: SchemeForm): Change[] {
  const names = [...schemeTable(LEGACY, form.kind).fields.keys()].filter(
    (name) => name !== "type" && name !== "description",
  );
  return names.flatMap((name) => {
    const [source, target] = [name === "in" ? keyLocationOf(form) : form.body.field(name), scheme.at(name)];
    if (source.isSet) return setIfDifferent(target, source);
    return target.exists ? remove(target) : [];
  });
}
