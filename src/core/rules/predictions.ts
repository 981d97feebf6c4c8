// The clients' predictions for an input, with what the rules and the evidence know about its addresses.
import type { Card } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import { CLIENTS } from "../clients/index.ts";
import { type PredictionContext, predictClients } from "../clients/predict.ts";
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
): ClientPrediction[] {
  return predictClients(input.card, {
    unreachable: unreachableIn(input),
    run: input.run,
    framework,
    wording,
  });
}

/** The names of the clients that work with the earlier card, and would call another address with the later one. */
export function reroutedClients(
  earlier: ClientPrediction[],
  laterCard: Card,
  isWatched: (client: ClientModel) => boolean = () => true,
): string[] {
  const hrefOf = ({ interface: chosen }: ClientPrediction): string | undefined => parseUrl(chosen?.url ?? "")?.href;
  const later = predictClients(laterCard);
  return earlier
    .filter((client, index) => {
      const after = later[index]!;
      return isWatched(CLIENTS[index]!) && client.usable && after.usable && hrefOf(client) !== hrefOf(after);
    })
    .map(({ name }) => name);
}
