// What each client will do with a card. No SDK runs here: each client's file describes it.
import { offersStreaming } from "../agent/live/test-message.ts";
import { type Card, perCard, readCard } from "../card/card.ts";
import { detectLayout } from "../card/layout.ts";
import { inWords, type Wording } from "../common/advice.ts";
import { once } from "../common/once.ts";
import { PlaceSet } from "../json/place-set.ts";
import { reportedPointer } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import { whyUnreachable } from "./call-failures.ts";
import { type Candidate, type ClientModel, MOST_DROPS, type PlacedReason, type Reading } from "./client.ts";
import { earlyReturn } from "./frameworks/answers.ts";
import { chooseAs, whyRefuses } from "./frameworks/choice.ts";
import { lostAlternatives, refusedCredentials } from "./frameworks/sign-in.ts";
import { CLIENTS } from "./index.ts";
import { fieldsLostIn } from "./lost-fields.ts";
import { type OwnCalls, ownCallsOf } from "./own-calls.ts";
import type { ClientPrediction, Reason, SeenSecurity } from "./prediction.ts";
import { securitySeenIn } from "./security.ts";
import { type ServerKnowledge, versionRemedy } from "./version-remedy.ts";

export interface PredictionContext extends ServerKnowledge {
  /** The addresses that, as they are written, no call can reach. */
  unreachable?: PlaceSet;
  wording?: Wording;
}

const NO_CARD: Reason = {
  id: "no-card",
  message: "It cannot read the text as a card.",
  remedy: "Serve one card, as plain JSON.",
  pointer: "",
};

export function predictClients(
  judged: Card | undefined,
  context: PredictionContext = {},
  clients: ClientModel[] = CLIENTS,
): ClientPrediction[] {
  const card = judged && unpinned(judged);
  return clients.map((client) => (card ? predict(client, card, context) : refused(client, NO_CARD)));
}

/** Clients know nothing of a pinned version. */
const unpinned = perCard((card) => {
  const value = card.root.value as JsonObject;
  return !card.pinned || detectLayout(value) === card.layout
    ? card
    : readCard(card.json, value, card.shadowed, { origin: card.origin, hasBom: card.hasBom });
});

/** The address that a client would choose, whether or not it can use the card. Much cheaper than a prediction. */
export function urlChosenBy(client: ClientModel, card: Card): string | undefined {
  const reading = client.read(unpinned(card));
  return urlOf(reading, reading.choose().chosen);
}

function urlOf(reading: Reading, chosen: Candidate | undefined): string | undefined {
  const url = chosen?.url.text;
  return url && (reading.normalise?.(url) ?? url);
}

/** What an SDK makes of a card's text. The frameworks that build on the SDK share it. */
interface SdkView {
  reading: Reading;
  parseFailure: () => PlacedReason | undefined;
  model: () => { signIn: SeenSecurity; drops: PlacedReason[] };
}

const sdkViewsOf = perCard(() => new Map<ClientModel, SdkView>());

function viewOf(sdk: ClientModel, card: Card): SdkView {
  const views = sdkViewsOf(card);
  if (!views.has(sdk)) {
    const reading = sdk.read(card);
    const model = once(() => {
      const { seen, drops } = securitySeenIn(card, reading);
      return { signIn: seen, drops: drops.concat(reading.misreadings?.() ?? [], fieldsLostIn(card, reading, drops)) };
    });
    views.set(sdk, { reading, parseFailure: once(() => reading.parse()), model });
  }
  return views.get(sdk)!;
}

function predict(client: ClientModel, card: Card, context: PredictionContext): ClientPrediction {
  const { run, unreachable = new PlaceSet() } = context;
  const reported = (reason: PlacedReason): Reason => reasonOf(reason, client, card, context);
  const { differences } = client;
  const view = viewOf(client.sdk ?? client, card);
  const { reading } = view;
  const { chosen, obstacle } = differences ? chooseAs(differences, card, reading) : reading.choose();
  // In a card of the other layout, the missing endpoint says more than whatever else the parser trips on.
  if (obstacle && card.version !== client.reads && !card.isHybrid) return refused(client, reported(obstacle));
  const parseFailure = view.parseFailure();
  if (parseFailure) return refused(client, reported(parseFailure));
  if (obstacle) return refused(client, reported(obstacle));

  const calls = run && ownCallsOf(client, card, chosen, reading.speaks?.(chosen) ?? client.reads, run);
  const readsFirstSignInOnly = differences?.refuses?.["other-sign-in"] !== undefined;
  const refusal =
    (differences && whyRefuses(differences, { card, reading, chosen })) ??
    (readsFirstSignInOnly ? refusedCredentials(card, reading, calls?.call) : undefined);
  const streams = client.streamsWhenOffered === true && offersStreaming(card);
  const hasOwnMessage = run?.messages?.some(({ sent }) => sent.isStream === streams && sent.answer);
  const failure =
    refusal ??
    whyCallsFail(reading, chosen, unreachable, calls) ??
    (differences && !hasOwnMessage ? earlyReturn(differences, streams, context.framework) : undefined);
  const model = view.model();
  const drops = model.drops.concat(
    calls?.lostSignIn ?? [],
    readsFirstSignInOnly && !refusal ? lostAlternatives(card, reading) : [],
  );
  const prediction: ClientPrediction = {
    ...identityOf(client),
    usable: !failure,
    interface: {
      pointer: reportedPointer(chosen.place),
      url: urlOf(reading, chosen),
      binding: chosen.bindingName!.toUpperCase(),
    },
    signIn: model.signIn,
    reasons: failure ? [reported(failure)] : [],
    drops: drops.sort(gravestFirst).slice(0, MOST_DROPS).map(reported),
  };
  const olderRelease = failure ? undefined : reading.olderRelease?.();
  // A client that refuses the card makes no call.
  if (calls && !refusal) Object.assign(prediction, { proof: calls.proof, metSignIn: calls.metSignIn });
  if (olderRelease) prediction.olderRelease = olderRelease;
  if (differences?.cardResolver)
    prediction.howToConnect = `\`${differences.className}(url=…)\` reads no card. Give the address to \`${differences.cardResolver}\`, and pass the result as \`agent_card\`.`;
  return prediction;
}

/** What was seen overrules what the card leads one to expect, in both directions. */
function whyCallsFail(
  reading: Reading,
  chosen: Candidate,
  unreachable: PlaceSet,
  calls?: OwnCalls,
): PlacedReason | undefined {
  if (!calls?.reachesAgent)
    return whyUnreachable(chosen, unreachable) ?? reading.versionClash?.(chosen) ?? calls?.failure;
  // Only JSON-RPC posts to the address as it is written. In HTTP+JSON, clients build each path in their own way.
  const isJsonRpc = chosen.bindingName?.toUpperCase() === "JSONRPC";
  return (isJsonRpc ? undefined : whyUnreachable(chosen, unreachable)) ?? calls.failure;
}

function identityOf(client: ClientModel): Pick<ClientPrediction, "client" | "name" | "release" | "basis" | "sdk"> {
  const { id, name, release, basis, sdk } = client;
  return sdk ? { client: id, name, release, basis, sdk: sdk.id } : { client: id, name, release, basis };
}

export function refused(client: ClientModel, reason: Reason): ClientPrediction {
  return { ...identityOf(client), usable: false, reasons: [reason], drops: [] };
}

const gravityOf = ({ losesSecurity, isHarmless }: PlacedReason): number => (losesSecurity ? 2 : isHarmless ? 0 : 1);
const gravestFirst = (a: PlacedReason, b: PlacedReason): number => gravityOf(b) - gravityOf(a);

function reasonOf(placed: PlacedReason, client: ClientModel, card: Card, context: PredictionContext): Reason {
  const { code, message, at, needs, sdkFault, losesSecurity, isHarmless } = placed;
  const { remedy, remedyCode } = needs ? versionRemedy(needs, client, card, context) : placed;
  const isShared = code !== undefined && !(needs && client.reachesOtherVersion);
  const pointer = at && reportedPointer(at);
  const reason: Reason = { id: (isShared ? code : client.id) + (pointer ?? ""), message };
  if (at) reason.pointer = pointer;
  if (remedy) reason.remedy = inWords(remedy, context.wording);
  if (remedyCode) reason.remedyCode = remedyCode;
  if (needs) reason.needsVersion = needs.version;
  if (sdkFault) reason.sdkFault = sdkFault;
  if (losesSecurity) reason.losesSecurity = true;
  if (isHarmless) reason.isHarmless = true;
  return reason;
}
