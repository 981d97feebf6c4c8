// The clients that the user named, by `--require` or in the settings.
import type { ClientLookup } from "../agent/evidence.ts";
import { clientById } from "./framework-clients.ts";

/** The ids in `require`, each once, or nothing if it names no client. */
export const namedClientsIn = ({ require }: { require?: readonly string[] }): string[] | undefined =>
  require?.length ? [...new Set(require)] : undefined;

/**
 * The look-ups of the clients that the user named, or all if none was named. A framework's client looks where its SDK
 * does, unless it has an address of its own, which no request has tried.
 */
export function lookupsOfNamed(lookups: ClientLookup[], required?: readonly string[]): ClientLookup[] {
  if (!required) return lookups;
  return lookups.flatMap((lookup) => [
    ...(lookup.ids.some((id) => required.includes(id)) ? [lookup] : []),
    ...required.flatMap((id) => {
      const { sdk, name, cardAddress } = clientById(id)!;
      const looksThere = sdk && lookup.ids.includes(sdk.id) && cardAddress === sdk.cardAddress;
      return looksThere ? [{ ...lookup, client: name, ids: [id] }] : [];
    }),
  ]);
}
