import type { ReactNode } from "react";
import { WELL_KNOWN } from "../../core/agent/http.ts";
import type { ClientModel } from "../../core/clients/client.ts";
import { clientById } from "../../core/clients/framework-clients.ts";
import { addressToGive } from "../../core/clients/lookups.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import { parseUrl } from "../../core/common/urls.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { CardText } from "./card/parts.tsx";

/** The frameworks differ only for an agent under a path. */
const BASE = "https://example.com/agent";

function kindOfAddress({ cardAddress }: ClientModel): string {
  const finds = (address: string): boolean => cardAddress(address) === BASE + WELL_KNOWN;
  if (finds(BASE)) return "the agent's base URL";
  return finds(`${BASE}/`) ? "the agent's base URL, with a final slash" : "the card's own URL";
}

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
  const { className, cardResolver = className } = client.differences!;
  return (
    <p>
      <code>{cardResolver}</code> takes {address ? <CardText>{address}</CardText> : `${kindOfAddress(client)}.`}
    </p>
  );
}
