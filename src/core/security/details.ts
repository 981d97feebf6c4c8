// Lists a card's security fields with titles for display. A field with no title here is shown under its key.
import type { Card } from "../card/card.ts";
import { requirementListsOf } from "../card/requirements.ts";
import { inMemoryCase, kindNamed, type Scheme, wrappersOf } from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { isSecretValue } from "../secrets/detect.ts";
import { masked } from "../secrets/mask.ts";
import { fold } from "../spec/spelling.ts";

export interface Detail {
  title: string;
  place: Place;
}

export interface FlowDetails extends Detail {
  fields: Detail[];
  /** The members of an object of scopes and their descriptions, or the items of a list of names. */
  scopes: Place[];
}

const inAnySpelling = (titles: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(titles).map(([name, title]) => [fold(name), title]));

const FIELD_TITLES = inAnySpelling({
  description: "Description",
  name: "Name",
  in: "Sent in",
  location: "Sent in",
  scheme: "Scheme",
  bearerFormat: "Token format",
  openIdConnectUrl: "Discovery URL",
  oauth2MetadataUrl: "Metadata URL",
  authorizationUrl: "Authorization URL",
  deviceAuthorizationUrl: "Device authorization URL",
  tokenUrl: "Token URL",
  refreshUrl: "Refresh URL",
  pkceRequired: "PKCE required",
  schemes: "Schemes",
  credentials: "Credentials",
});

const FLOW_TITLES = inAnySpelling({
  authorizationCode: "Authorization code flow",
  clientCredentials: "Client credentials flow",
  deviceCode: "Device code flow",
  implicit: "Implicit flow",
  password: "Password flow",
});

const detailOf = (place: Place): Detail => ({ title: FIELD_TITLES.get(fold(place.name)) ?? place.name, place });

export const detailsOf = (place: Place): Detail[] => (isObject(place.value) ? place.members() : [place]).map(detailOf);

export function schemeDetails({ place, form }: Scheme): { fields: Detail[]; flows: FlowDetails[] } {
  if (!form) return { fields: detailsOf(place), flows: [] };
  const bodies = [...new Map([form.body, ...wrappersOf(place), place].map((body) => [body.value, body])).values()];
  const holders = new Set([form.body.parent, ...bodies].map((body) => body?.value).filter(isObject));
  const fields: Detail[] = [];
  const flows: FlowDetails[] = [];
  for (const member of bodies.flatMap((body) => body.members())) {
    const { name, value, text } = member;
    if ((isObject(value) && holders.has(value)) || (name === "type" && kindNamed(text) === form.kind)) continue;
    if (fold(name) !== "flows" || !isObject(value)) {
      fields.push(detailOf(member));
      continue;
    }
    const sdkObjectFlow = inMemoryCase(member.at("flow"));
    for (const flow of sdkObjectFlow
      ? [sdkObjectFlow]
      : member.members().map((each) => ({ name: each.name, place: each }))) {
      if (isObject(flow.place.value)) flows.push(flowDetails(flow.name, flow.place));
      else fields.push(detailOf(flow.place));
    }
  }
  return { fields: distinct(fields), flows: distinct(flows) };
}

function flowDetails(name: string, place: Place): FlowDetails {
  const scopes = place.field("scopes");
  const listed = scopes.children();
  const fields = detailsOf(place).filter((field) => field.place.key !== scopes.key || listed.length === 0);
  return { title: FLOW_TITLES.get(fold(name)) ?? name, place, fields, scopes: listed };
}

/** A scheme that is written in both versions' shapes says most things twice. */
function distinct<Each extends Detail>(details: Each[]): Each[] {
  const stated = details.filter(({ place }) => place.isSet);
  return [...new Map(stated.map((each) => [each.title + JSON.stringify(each.place.value), each])).values()];
}

/** Security fields of a card or a skill that no client reads, such as 0.1's `authentication`. */
export function unreadSecurityOf(card: Card, owner: Place): Place[] {
  const schemes = owner.field("securitySchemes");
  const read = requirementListsOf(owner, card.version).map(({ place }) => place.key);
  if (owner === card.root && isObject(schemes.value)) read.push(schemes.key);
  return owner
    .members()
    .filter(({ name, key }) => /^auth($|ent|oriz)|^security/.test(fold(name)) && !read.includes(key))
    .filter((place) => place.isSet && (typeof place.value !== "object" || place.children().length > 0));
}

/** Any value as text, with secrets masked. */
export function shownValue(place: Place): string {
  const { name, value, texts } = place;
  if (!place.isSet) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  const isWords = Array.isArray(value) && texts.length === value.length;
  const text = typeof value === "string" ? value : isWords ? texts.join(", ") : JSON.stringify(value);
  const [, shown] = masked([{ [name]: value }, text === "{}" ? "" : text] as const);
  if (fold(name) !== "credentials") return shown;
  // 0.1 leaves this field's form open: it may be an address, an instruction or the secret itself.
  if (shown !== "" && !/\s|:\/\/|^[{[]/.test(shown)) return "Hidden, as it may be a secret";
  return shown.replace(/[^\s"]+/g, (word) => (isSecretValue(name, word) ? "…" : word));
}
