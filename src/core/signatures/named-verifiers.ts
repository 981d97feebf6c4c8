import { clientById } from "../clients/framework-clients.ts";
import type { SignatureResult } from "./result.ts";

/** Keeps the verifiers of the clients that the user named, if any. The callers of a framework verify with its SDK. */
export function withNamedVerifiers(signature: SignatureResult, required?: readonly string[]): SignatureResult {
  if (!required) return signature;
  const sdks = required.map((id) => clientById(id)!.sdk?.id ?? id);
  return { ...signature, verifiers: signature.verifiers?.filter(({ client }) => sdks.includes(client)) };
}
