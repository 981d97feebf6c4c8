// Predicts which official SDKs accept a valid signature. JS 0.3, .NET, Java and Rust have no verifier.
import { type Card, perCard } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import { GO } from "../clients/sdks/go.ts";
import { JS_1 } from "../clients/sdks/js-1.ts";
import { PYTHON_0_3 } from "../clients/sdks/python-0.3.ts";
import { PYTHON_1 } from "../clients/sdks/python-1.ts";
import type { JsonObject } from "../json/value.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import type { SignatureForm, VerifierResult } from "./result.ts";

interface Verifier {
  client: ClientModel;
  /** The only form that the SDK checks a signature against. */
  form: SignatureForm;
  /** Whether the SDK's client can use a card of this layout. */
  supportsLayoutOf(card: Card): boolean;
  /** The SDK parses the card before it verifies, so a card that it cannot parse fails. */
  parsesFirst?: true;
  /** Why the SDK refuses this protected header. */
  headerError(header: JsonObject): string | undefined;
  caveat?(card: Card): string | undefined;
}

const ed25519Error = ({ alg }: JsonObject): string | undefined =>
  alg === "Ed25519" ? 'It knows this algorithm only as "EdDSA".' : undefined;

const VERIFIERS: Verifier[] = [
  {
    client: JS_1,
    form: "sdk",
    supportsLayoutOf: ({ version }) => version === CURRENT,
    headerError: ({ kid, typ }) => (kid && typ ? undefined : "It demands `kid` and `typ` in the header."),
    caveat: ({ schemes: [first] }) =>
      first?.form?.shape === "wrapped"
        ? "Give its verifier the card's JSON, since it overlooks the schemes in what its resolver returns."
        : undefined,
  },
  { client: PYTHON_1, form: "python-1", supportsLayoutOf: () => true, parsesFirst: true, headerError: ed25519Error },
  {
    client: PYTHON_0_3,
    form: "python-0.3",
    supportsLayoutOf: ({ version, isHybrid }) => version === LEGACY || isHybrid,
    parsesFirst: true,
    headerError: ed25519Error,
  },
  {
    client: GO,
    form: "as-written",
    supportsLayoutOf: ({ version }) => version === CURRENT,
    parsesFirst: true,
    headerError(header) {
      if (!header.kid) return "It demands `kid` in the header.";
      return typeof header.alg === "string" && header.alg.startsWith("PS")
        ? "It knows no PS algorithm. Use RS or ES."
        : ed25519Error(header);
    },
  },
];

const unableToParse = perCard((card) =>
  VERIFIERS.filter(({ client, parsesFirst }) => parsesFirst && client.read(card).parse()),
);

/** The forms that the card's clients check. 0.3 defines none of its own. */
export function formsNeededBy(card: Card): SignatureForm[] {
  const needed = VERIFIERS.filter((each) => each.supportsLayoutOf(card) && !unableToParse(card).includes(each));
  return [...(card.traits.definesSignatures ? ["spec" as const] : []), ...needed.map(({ form }) => form)];
}

/** `forms` are the forms that give the signed text. An SDK that cannot use the layout is listed only if it accepts. */
export function verifiersOf(card: Card, header: JsonObject, forms: SignatureForm[]): VerifierResult[] {
  return VERIFIERS.flatMap((verifier) => {
    const { client, form } = verifier;
    const refusal = unableToParse(card).includes(verifier)
      ? "It cannot parse the card."
      : (verifier.headerError(header) ?? (forms.includes(form) ? undefined : `It checks only the ${form} form.`));
    if (refusal && !verifier.supportsLayoutOf(card)) return [];
    return { client: client.id, name: client.name, accepts: !refusal, note: refusal ?? verifier.caveat?.(card) };
  });
}
