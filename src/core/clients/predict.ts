// What each official client will do with a card. No SDK runs here: this is a prediction from the table.
import { type Card, readCard } from "../card/card.ts";
import { detectLayout, parseVersion } from "../card/layout.ts";
import { isAtOrUnder, type JsonObject } from "../json/value.ts";
import type { Finding } from "../result.ts";
import { masked } from "../secrets.ts";
import { plural } from "../words.ts";
import { choose, type Option } from "./choice.ts";
import { Reading, type Remark } from "./reading.ts";
import { type SeenSignIn, signInSeenBy } from "./security.ts";
import { type Client, CLIENTS } from "./table.ts";

export interface Reason {
  message: string;
  pointer?: string;
  /** The index in `findings` of the finding that causes it. */
  finding?: number;
}

export interface ClientPrediction {
  client: string;
  release: string;
  /** `tested`: the project's tests compare this row with the real client. `read`: they do not. */
  basis: "tested" | "read";
  usable: boolean;
  /** The one that it picks, even when calls to that will fail. */
  interface?: { pointer: string; url?: string; binding: string };
  signIn?: SeenSignIn;
  /** Why it cannot use the card. */
  reasons: Reason[];
  /** What it loses or misreads without a word. */
  drops: Reason[];
}

const MOST_DROPS = 12;

/** Clients know nothing of a pinned version. */
function unpinned(card: Card): Card {
  const value = card.root.value as JsonObject;
  return detectLayout(value) === card.layout
    ? card
    : readCard(card.json, value, card.shadowed, { origin: card.origin });
}

export function predictClients(judged: Card | undefined, findings: Finding[]): ClientPrediction[] {
  const card = judged && unpinned(judged);
  return CLIENTS.map((client) => {
    const { id, release } = client;
    const basis = client.isTested ? "tested" : "read";
    const failing = (reason: Reason): ClientPrediction => ({
      client: id,
      release,
      basis,
      usable: false,
      reasons: [reason],
      drops: [],
    });
    if (!card) return failing({ message: "It cannot read the text as a card.", pointer: "", finding: 0 });

    const reading = new Reading(client, card);
    const { option, obstacle } = choose(reading);
    const refusal =
      obstacle && card.version !== client.reads && card.layout !== "hybrid"
        ? obstacle
        : (reading.refusal() ?? obstacle);
    if (refusal || !option) return failing(linked(refusal!, findings));

    const { signIn, drops } = signInSeenBy(reading);
    const failure = whyCallsFail(client, card, option, findings);
    return {
      client: id,
      release,
      basis,
      usable: !failure,
      interface: {
        pointer: option.place.pointer,
        url: option.url.text && masked(option.url.text),
        binding: option.bindingName!.toUpperCase(),
      },
      signIn,
      reasons: failure ? [linked(failure, findings)] : [],
      drops: [...drops, ...fieldsLostBy(reading, drops)].slice(0, MOST_DROPS).map((remark) => linked(remark, findings)),
    };
  });
}

function linked({ message, at }: Remark, findings: Finding[]): Reason {
  if (!at) return { message };
  const { pointer } = at;
  const exact = findings.findIndex((finding) => finding.pointer === pointer);
  // A misnamed field is reported at its own key, beside the place where the client looks.
  const isRelated = (finding: Finding): boolean =>
    finding.pointer !== "" &&
    finding.severity !== "hint" &&
    (isAtOrUnder(finding.pointer, pointer) ||
      isAtOrUnder(pointer, finding.pointer) ||
      finding.pointer === at.parent?.field(at.name).pointer);
  const finding = exact >= 0 ? exact : findings.findIndex(isRelated);
  return finding < 0 ? { message, pointer } : { message, pointer, finding };
}

function whyCallsFail(
  client: Client,
  card: Card,
  { place, url, version }: Option,
  findings: Finding[],
): Remark | undefined {
  const isBroken = ({ rule, pointer, severity }: Finding): boolean =>
    (rule === "endpoint-address" ||
      rule === "endpoint-is-card" ||
      (severity === "error" && /^(endpoint-exposure|live-interface)$/.test(rule))) &&
    (pointer === url.pointer || pointer === place.pointer);
  const cause = findings.find(isBroken);
  if (cause || !/^https?:\/\/\S+$/i.test(url.text ?? "")) {
    return {
      at: cause?.pointer === place.pointer ? place : url,
      message: "Its calls to that address will not reach the agent.",
    };
  }
  if (client.reads === "1.0" && !client.convertsOlder && parseVersion(version)?.major === 0) {
    return {
      at: place.field("protocolVersion"),
      message: "It speaks 1.0 to this older interface, unless its `legacyCompat` option is on.",
    };
  }
  const label = card.root.at("protocolVersion");
  const isRelabelled = client.reads === "0.3" && card.version === "0.3" && (parseVersion(label.value)?.major ?? 0) >= 1;
  return isRelabelled ? { at: label, message: "It speaks 0.3 to an agent that says it speaks 1.0." } : undefined;
}

/** The fields that Python 1.x takes over from 0.3. */
const CONVERTED = ["security", "supportsAuthenticatedExtendedCard"];

function fieldsLostBy(reading: Reading, known: Remark[]): Remark[] {
  const { client, card } = reading;
  if (card.strangers.length === 0 && card.faults.length === 0) return [];
  const isLost = ({ place, meaning }: Card["strangers"][number]): boolean => {
    if ("field" in meaning) return reading.field(place.parent!, meaning.field.name).key !== place.key;
    const isRead = client.convertsOlder
      ? card.version === "0.3" || CONVERTED.includes(place.name)
      : client.reads !== card.version;
    return meaning.kind === "foreign" && !isRead && !known.some(({ at }) => at?.pointer === place.pointer);
  };
  const unknown = card.strangers.filter(({ meaning }) => meaning.kind === "unknown");
  const misread =
    client.parser === "guessing"
      ? card.faults.filter(({ type, place }) => type === "boolean" && place.value === "false")
      : [];
  return [
    ...misread.map(({ place }) => ({ at: place, message: `It takes the string in ${place.label} for true.` })),
    ...card.strangers
      .filter(isLost)
      .slice(0, MOST_DROPS)
      .map(({ place }) => ({ at: place, message: `It skips ${place.label}.` })),
    ...(unknown.length > 0 && reading.parses
      ? [
          {
            at: unknown[0]!.place,
            message: `It drops ${plural(unknown.length, "unknown field")}, starting with ${unknown[0]!.place.label}.`,
          },
        ]
      : []),
  ];
}
