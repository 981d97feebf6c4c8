// The clients' predictions for an input, with what the rules and the evidence know about its addresses.
import { type Card, perCard } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import { CLIENTS } from "../clients/index.ts";
import { type PredictionContext, predictClients, urlChosenBy } from "../clients/predict.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { parseUrl } from "../common/urls.ts";
import { PlaceSet } from "../json/place-set.ts";
import type { Input } from "./run.ts";

/** The addresses that no call can reach. A rule that the settings switch off still counts here. */
export function unreachableIn(input: Input): PlaceSet {
  const unreachable = new PlaceSet();
  for (const { at, blocksCalls } of input.problems()) if (blocksCalls) unreachable.add(at!);
  return unreachable;
}

export function predictionsFor(
  input: Input,
  { framework, wording }: Pick<PredictionContext, "framework" | "wording"> = {},
  clients: ClientModel[] = CLIENTS,
): ClientPrediction[] {
  const context = { unreachable: unreachableIn(input), run: input.run, framework, wording };
  return predictClients(input.card, context, clients);
}

const chosenUrlsOf = perCard((card) => CLIENTS.map((client) => urlChosenBy(client, card)));

/** The names of the clients that work with the earlier card, and would call another address with the later one. */
export function reroutedClients(
  earlier: Input,
  laterCard: Card,
  isWatched: (client: ClientModel) => boolean = () => true,
): string[] {
  return CLIENTS.filter((client, index) => {
    const before = chosenUrlsOf(earlier.card!)[index];
    const after = before && isWatched(client) && urlChosenBy(client, laterCard);
    if (!after || after === before || parseUrl(after)?.href === parseUrl(before)?.href) return false;
    return predictionsFor(earlier, {}, [client])[0]!.usable && predictClients(laterCard, {}, [client])[0]!.usable;
  }).map(({ name }) => name);
}
