// What the official SDKs make of a signature that is sound. Those of JS 0.3, Go, .NET, Java and Rust have no verifier.
import type { Card } from "../card/card.ts";
import type { Client } from "../clients/client.ts";
import { JS_1 } from "../clients/js-1.ts";
import { PYTHON_0_3 } from "../clients/python-0.3.ts";
import { PYTHON_1 } from "../clients/python-1.ts";
import type { Place } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import type { SignatureForm, VerifierResult } from "../report.ts";
import { LEGACY } from "../spec/versions.ts";

interface Verifier {
  client: Client;
  /** The one form that it checks a signature against. */
  form: SignatureForm;
  /** Any other cause for it to refuse. */
  obstacle(card: Card, header: JsonObject): string | undefined;
  caveat?(card: Card): string | undefined;
}

const VERIFIERS: Verifier[] = [
  {
    client: JS_1,
    form: "sdk",
    obstacle: (_card, { kid, typ }) => (kid && typ ? undefined : "It demands `kid` and `typ` in the header."),
    caveat: ({ schemes: [first] }) =>
      first?.form?.shape === "wrapped"
        ? "Give its verifier the card's JSON. On the object that its resolver returns it overlooks the security schemes, and so refuses any signature that covers them. The SDK is at fault."
        : undefined,
  },
  {
    client: PYTHON_1,
    form: "python-1.1",
    obstacle(card, header) {
      const older = rewrittenByPython(card);
      return older ? `It rewrites ${older.label} in the 1.0 layout before it verifies.` : unknownToPyJwt(header);
    },
  },
  {
    client: PYTHON_0_3,
    form: "python-0.3",
    obstacle: (_card, header) => unknownToPyJwt(header),
  },
];

const unknownToPyJwt = ({ alg }: JsonObject): string | undefined =>
  alg === "Ed25519" ? 'It knows this algorithm only as "EdDSA".' : undefined;

/** A 0.3 field whose conversion adds something to the 1.0 fields. */
function rewrittenByPython({ root, traits, schemes, requirementLists }: Card): Place | undefined {
  if (!traits.listsInterfaces) return root.at("url");
  const flag = root.at("supportsAuthenticatedExtendedCard");
  if (flag.value && !root.at("capabilities").at("extendedAgentCard").value) return flag;
  const converted = requirementLists.find(
    ({ place, entries }) =>
      place.key === "security" &&
      !place.parent!.at("securityRequirements").exists &&
      entries.some(({ required }) => required.some(({ scopes }) => scopes.length > 0)),
  );
  return converted?.place ?? schemes.find(({ form }) => form?.shape === "typed")?.place;
}

function otherForm(wanted: SignatureForm, forms: SignatureForm[]): string {
  return wanted === "python-1.1" && forms.includes("sdk")
    ? "It escapes non-ASCII text and writes 5 as 5.0, against RFC 8785. The SDK is at fault."
    : `It checks only the ${wanted} form.`;
}

/** A 0.3 SDK never gets as far as verifying any other card. */
export const hasLegacyHalf = ({ version, isHybrid }: Card): boolean => version === LEGACY || isHybrid;

/** `forms` are those that the signed text stands for. */
export function verifiersOf(card: Card, header: JsonObject, forms: SignatureForm[]): VerifierResult[] {
  return VERIFIERS.filter(({ client }) => hasLegacyHalf(card) || client.reads !== LEGACY).map(
    ({ client: { id, name }, form, ...verifier }) => {
      const refusal = verifier.obstacle(card, header) ?? (forms.includes(form) ? undefined : otherForm(form, forms));
      return { client: id, name, accepts: !refusal, note: refusal ?? verifier.caveat?.(card) };
    },
  );
}
