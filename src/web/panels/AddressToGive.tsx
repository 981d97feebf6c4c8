import type { ReactNode } from "react";
import { WELL_KNOWN } from "../../core/agent/http.ts";
import { clientById } from "../../core/clients/framework-clients.ts";
import { addressToGive } from "../../core/clients/lookups.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import { parseUrl } from "../../core/common/urls.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { CardText } from "./card/parts.tsx";

/** The frameworks differ only for an agent under a path. */
const UNDER_PATH = `https://example.com/agent${WELL_KNOWN}`;

/** Says what leads a framework's client to the card: the address of a fetched card, and else the kind of address. */
export function AddressToGive({
  prediction,
  analysis,
}: {
  prediction: ClientPrediction;
  analysis: Analysis;
}): ReactNode {
  const client = clientById(prediction.client)!;
  const { fetched } = analysis.report;
  const address = prediction.address ?? (fetched?.url && parseUrl(fetched.url) && addressToGive(client, fetched.url));
  const kind = addressToGive(client, UNDER_PATH) === UNDER_PATH ? "the card's own URL" : "the agent's base URL";
  return (
    <p>
      <code>{client.differences!.className}</code> finds the card by{" "}
      {address ? <CardText>{address}</CardText> : `${kind}.`}
    </p>
  );
}
