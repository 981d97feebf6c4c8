// What each official client reads in the two cards: whether it can use them, where it calls, and how it signs in.
import { Interface } from "../card/interfaces.ts";
import type { ClientModel } from "../clients/client.ts";
import { describeReason, everyClientIn } from "../clients/describe.ts";
import { ALL_CLIENTS } from "../clients/framework-clients.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { lossBetween, obstacleOf } from "../clients/standing.ts";
import { zoneOfHost } from "../common/hosts.ts";
import { once } from "../common/once.ts";
import { code, plural, quote, series, visible } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { fix } from "../repair/repair.ts";
import { signInOf } from "../security/sign-in.ts";
import { fold } from "../spec/spelling.ts";
import { type ChangeKind, type Difference, missingEntryIn } from "./change.ts";
import { quoteBoth } from "./contrast.ts";
import type { CheckedCard } from "./side.ts";

/** How many security requirements name only schemes that the client could read. */
const usableRequirementCount = ({ signIn }: ClientPrediction): number =>
  signIn?.requirements.filter((names) => names.length > 0 && names.every((name) => signIn.schemes.includes(name)))
    .length ?? 0;

/** True if the client can no longer use the card, or has lost the last requirement that it could meet. */
function losesAccess(before: ClientPrediction, after: ClientPrediction): boolean {
  const loss = lossBetween(before, after);
  return (
    loss === "card" || (loss === "sign-in" && usableRequirementCount(before) > 0 && usableRequirementCount(after) === 0)
  );
}

/**
 * The clients that work only because they skip a faulty part of the card, such as a malformed requirement. They are
 * found by applying the safe fixes and seeing who loses access.
 */
function clientsRelyingOnErrors({ card, report }: CheckedCard): Set<string> {
  const { counts } = report;
  if (counts.error + counts.warning === 0) return new Set();
  const [clients, repaired] = [everyClientIn(report), everyClientIn(fix(card.json).result)];
  return new Set(clients.filter((each, index) => losesAccess(each, repaired[index]!)).map(({ client }) => client));
}

type Pair = [before: ClientPrediction, after: ClientPrediction];

interface ClientChange extends Omit<Difference, "describe"> {
  client: ClientPrediction;
  /** Clients whose changes have the same kind and the same facts are named together. */
  facts?: unknown[];
  /** The message, less the clients' names at its start. */
  sentence: string;
}

interface Context {
  /** The ids of the user's clients. A framework's client is compared only if it is among them. */
  required: readonly string[];
  receives: (client: ClientModel) => boolean;
  /** The keys of the interfaces that the new cards list. */
  stillOffered: Set<string>;
  /** A risky or breaking change to the security requirements is already reported for the card as a whole. */
  isSignInReported: boolean;
}

export interface ClientChanges {
  differences: Difference[];
  lost: string[];
  gained: string[];
}

const chosenPlace = ({ card }: CheckedCard, client: ClientPrediction): Place =>
  card.root.atPointer(client.interface?.pointer ?? "");

export function clientChanges(old: CheckedCard, next: CheckedCard, context: Context): ClientChanges {
  const relyingOnErrors = once(() => clientsRelyingOnErrors(old));

  function loss([before, after]: Pair, model: ClientModel): ClientChange | undefined {
    if (!losesAccess(before, after)) return undefined;
    const cause = obstacleOf(after)!;
    const [kind, opening]: [ChangeKind, string] =
      after.usable && model.leavesSignInToCaller
        ? ["sign-in-unread", "can still call the agent, but code that reads its card can"]
        : relyingOnErrors().has(before.client)
          ? ["fault-exposed", "worked only through a fault of the old card, and can"]
          : ["client-lost", "can"];
    const sentence = `${opening} no longer ${after.usable ? "see how to sign in" : "use the card"}. ${describeReason(cause)}`;
    return {
      kind,
      client: before,
      before: chosenPlace(old, before),
      after: next.card.root.atPointer(cause.pointer ?? ""),
      facts: [after.usable, cause.id],
      sentence,
    };
  }

  const [befores, afters] = [everyClientIn(old.report), everyClientIn(next.report)];
  const changes = ALL_CLIENTS.flatMap((model, index): (ClientChange | undefined)[] => {
    const pair: Pair = [befores[index]!, afters[index]!];
    const [before, after] = pair;
    if (!context.receives(model) || (model.sdk && !context.required.includes(model.id))) return [];
    if (!before.usable) {
      const gain = {
        before: missingEntryIn(old.card.root),
        after: chosenPlace(next, after),
        sentence: "can now use the card.",
      };
      return after.usable ? [{ kind: "client-gained", client: after, ...gain }] : [];
    }
    const lost = loss(pair, model);
    if (!after.usable) return [lost];
    return [
      interfaceSwitch(old, next, pair, context),
      lost ?? (context.isSignInReported ? undefined : signInMisreading(old, next, pair)),
    ];
  }).filter((change) => change !== undefined);

  const groups = new Map<string, ClientChange[]>();
  for (const change of changes) {
    const key = JSON.stringify([change.kind, change.facts]);
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  const idsOf = (...kinds: ChangeKind[]): string[] =>
    changes.filter(({ kind }) => kinds.includes(kind)).map(({ client }) => client.client);
  return {
    differences: [...groups.values()].map((group) => ({
      ...group[0]!,
      facts: group.map(({ client }) => client.client),
      describe: () => `${series(group.map(({ client }) => client.name))} ${group[0]!.sentence}`,
    })),
    lost: idsOf("client-lost", "fault-exposed"),
    gained: idsOf("client-gained"),
  };
}

/** A client that now chooses another interface although its old one is still listed. interfaces.ts reports removals. */
function interfaceSwitch(
  old: CheckedCard,
  next: CheckedCard,
  [before, after]: Pair,
  { stillOffered }: Context,
): ClientChange | undefined {
  const chosenIn = (side: CheckedCard, client: ClientPrediction): Interface => {
    const place = chosenPlace(side, client);
    return new Interface(place, fold(String(place.parent?.key)) === "supportedinterfaces");
  };
  const [was, is] = [chosenIn(old, before), chosenIn(next, after)];
  if (!stillOffered.has(was.key) || was.keyWithout("version") === is.keyWithout("version")) return undefined;
  const isPublic = ({ address }: Interface): boolean =>
    address !== undefined && zoneOfHost(address.hostname) === "public";
  const isUnreachable = isPublic(was) && !isPublic(is);
  const hide = (text: string): string => next.mask.text(old.mask.text(text));
  const [wasUrl, isUrl] = quoteBoth(was.url.text ?? "", is.url.text ?? "", hide);
  const named = ({ bindingName = "", tenant }: Interface, url?: string): string =>
    `${url} over ${code(bindingName)}${tenant ? ` with the tenant ${quote(tenant)}` : ""}`;
  const advice = isUnreachable
    ? "Callers on other networks cannot reach that, so take it out."
    : "Check that it serves them alike.";
  return {
    kind: isUnreachable ? "address-unreachable" : "address-changed",
    client: before,
    before: was.url,
    after: is.url,
    facts: [was, is].map((entry) => entry.keyWithout("version")),
    sentence: `will call ${named(is, isUrl)}, and no longer ${named(was, wasUrl)}. ${advice}`,
  };
}

/** Both cards state the same requirements, but this client reads them differently. */
function signInMisreading(old: CheckedCard, next: CheckedCard, [before, after]: Pair): ClientChange | undefined {
  const requirementsOf = ({ signIn }: ClientPrediction): string[][] =>
    signIn?.requirements.length ? signIn.requirements : [[]];
  const [had, has] = [requirementsOf(before), requirementsOf(after)];
  const isOpen = (requirements: string[][]): boolean => requirements.some(({ length }) => length === 0);
  const losses = ({ drops }: ClientPrediction): number => drops.filter(({ losesSecurity }) => losesSecurity).length;
  const keepsEach = had.every((held) => has.some((names) => names.every((name) => held.includes(name))));
  const stillRead = new Set(after.signIn?.schemes);
  const unread = before.signIn?.schemes.find((name) => !stillRead.has(name) && next.card.schemesByName.has(name));
  const readsSame = keepsEach && isOpen(had) === isOpen(has) && losses(after) <= losses(before);
  if (readsSame && unread === undefined) return undefined;
  if (readsSame)
    return {
      kind: "sign-in-unread",
      client: before,
      before: old.card.schemesByName.get(unread!)?.place ?? missingEntryIn(old.card.root),
      after: next.card.schemesByName.get(unread!)!.place,
      facts: [unread],
      sentence: `can no longer read the scheme ${quote(unread!)}. Callers may sign in with it, so keep its shape.`,
    };
  const loss = after.drops.find(({ losesSecurity }) => losesSecurity);
  return {
    kind: "sign-in-changed",
    client: before,
    before: signInOf(old.card).ofCard.place,
    after: signInOf(next.card).ofCard.place,
    facts: loss ? [loss.id] : [had, has],
    sentence: `will read the sign-in differently. ${loss ? describeReason(loss) : `It was ${visible(before.signIn!.summary)}, and is now ${visible(after.signIn!.summary)}.`}`,
  };
}

export function validityChanges(old: CheckedCard, { card, report, firstError }: CheckedCard): Difference[] {
  if (report.valid || !old.report.valid) return [];
  const { rule, pointer, message } = firstError();
  const describe = (): string =>
    `The old card was valid, and the new one has ${plural(report.counts.error, "error")}, for which registries and strict clients refuse it. ${message}`;
  return [
    {
      kind: "card-invalid",
      before: old.card.root.atPointer(pointer),
      after: card.root.atPointer(pointer),
      facts: [rule, report.counts.error],
      describe,
    },
  ];
}
