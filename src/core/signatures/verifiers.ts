// What the official SDKs make of a signature that is sound. Those of JS 0.3, .NET, Java and Rust have no verifier.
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
  /** The one form that it checks a signature against. */
  form: SignatureForm;
  /** Whether its client can use a card of this layout. */
  takesLayoutOf(card: Card): boolean;
  /** Whether it verifies only what its parser has taken. */
  parsesFirst?: true;
  /** Why it refuses this header. */
  obstacle(header: JsonObject): string | undefined;
  caveat?(card: Card): string | undefined;
}

const unknownName = ({ alg }: JsonObject): string | undefined =>
  alg === "Ed25519" ? 'It knows this algorithm only as "EdDSA".' : undefined;

const VERIFIERS: Verifier[] = [
  {
    client: JS_1,
    form: "sdk",
    takesLayoutOf: ({ version }) => version === CURRENT,
    obstacle: ({ kid, typ }) => (kid && typ ? undefined : "It demands `kid` and `typ` in the header."),
    caveat: ({ schemes: [first] }) =>
      first?.form?.shape === "wrapped"
        ? "Give its verifier the card's JSON, since it overlooks the schemes in what its resolver returns."
        : undefined,
  },
  { client: PYTHON_1, form: "python-1", takesLayoutOf: () => true, parsesFirst: true, obstacle: unknownName },
  {
    client: PYTHON_0_3,
    form: "python-0.3",
    takesLayoutOf: ({ version, isHybrid }) => version === LEGACY || isHybrid,
    parsesFirst: true,
    obstacle: unknownName,
  },
  {
    client: GO,
    form: "as-written",
    takesLayoutOf: ({ version }) => version === CURRENT,
    parsesFirst: true,
    obstacle(header) {
      if (!header.kid) return "It demands `kid` in the header.";
      return typeof header.alg === "string" && header.alg.startsWith("PS")
        ? "It knows no PS algorithm. Use RS or ES."
        : unknownName(header);
    },
  },
];

const unableToParse = perCard((card) =>
  VERIFIERS.filter(({ client, parsesFirst }) => parsesFirst && client.read(card).parse()),
);

/** The forms that the card's clients check. 0.3 defines none of its own. */
export function formsNeededBy(card: Card): SignatureForm[] {
  const needed = VERIFIERS.filter((each) => each.takesLayoutOf(card) && !unableToParse(card).includes(each));
  return [...(card.traits.definesSignatures ? ["spec" as const] : []), ...needed.map(({ form }) => form)];
}

/** `forms` are those that the signed text stands for. The refusal of an SDK that has no use for the card is left out. */
export function verifiersOf(card: Card, header: JsonObject, forms: SignatureForm[]): VerifierResult[] {
  return VERIFIERS.flatMap((verifier) => {
    const { client, form } = verifier;
    const refusal = unableToParse(card).includes(verifier)
      ? "It cannot parse the card."
      : (verifier.obstacle(header) ?? (forms.includes(form) ? undefined : `It checks only the ${form} form.`));
    if (refusal && !verifier.takesLayoutOf(card)) return [];
    return { client: client.id, name: client.name, accepts: !refusal, note: refusal ?? verifier.caveat?.(card) };
  });
}
