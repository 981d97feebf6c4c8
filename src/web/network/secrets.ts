import { secretsOfAddress } from "../../core/secrets/address.ts";
import { secretsOfCredentials } from "../../core/secrets/credentials.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";

/** What no report may repeat of a request. A header that the card asks for as an API key counts, whatever it holds. */
export async function secretsOf(request: JobRequest, cardText: string): Promise<string[]> {
  const keyNames = request.headers?.length
    ? await backgroundAnalyzer.worker.run((api) => api.keyNamesIn(cardText))
    : [];
  return [...secretsOfCredentials({ ...request, keyNames }), ...secretsOfAddress(request.address ?? "")];
}
