// Which clients a change to a card would send to another address.
import type { Card } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import { CLIENTS } from "../clients/index.ts";
import { predictClients } from "../clients/predict.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { parseUrl } from "../common/urls.ts";
import { PlaceSet } from "../json/place-set.ts";
import { type Input, runRules } from "./run.ts";

/** The names of those that work with the card as it is, and would call another address with the new one. */
export function reroutedClients(
  before: Input,
  after: Card,
  isWatched: (client: ClientModel) => boolean = () => true,
): string[] {
  const hrefOf = ({ interface: chosen }: ClientPrediction): string | undefined => parseUrl(chosen?.url ?? "")?.href;
  const later = predictClients(after, new PlaceSet());
  const reroutedWith = (unreachable: PlaceSet): string[] =>
    predictClients(before.card, unreachable, { weighing: before.weighing })
      .filter(
        (client, index) =>
          isWatched(CLIENTS[index]!) &&
          client.usable &&
          later[index]!.usable &&
          hrefOf(client) !== hrefOf(later[index]!),
      )
      .map(({ name }) => name);
  // Running the rules costs more, and is needed only to excuse a client whose address was dead anyway.
  return reroutedWith(new PlaceSet()).length === 0 ? [] : reroutedWith(unreachableIn(before));
}

function unreachableIn(input: Input): PlaceSet {
  const unreachable = new PlaceSet();
  runRules(input, ({ at, blocksCalls }) => {
    if (blocksCalls) unreachable.add(at!);
  });
  return unreachable;
}
