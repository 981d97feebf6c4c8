// Python 1.x rewrites a card's 0.3 fields as 1.0 ones before it signs or verifies.
import { type SchemeKind, WRAPPERS } from "../card/schemes.ts";
import { Place } from "../json/place.ts";
import { isObject, type Json, type JsonObject } from "../json/value.ts";

/** Python keeps only the first of these flows that a 0.3 scheme has. */
const FLOWS = ["authorizationCode", "clientCredentials", "implicit", "password"];

const objectAt = ({ value }: Place): JsonObject => (isObject(value) ? value : {});

const mapMembers = (place: Place, convert: (member: Place) => Json): JsonObject =>
  Object.fromEntries(place.members().map((member) => [member.name, convert(member)]));

/** `dropped` points to the 0.3 values that the conversion loses. */
export function convertAsPython(root: Place): { converted: Place; dropped: string[] } {
  const card = withRequirements(root);
  const [capabilities, schemes] = [root.at("capabilities"), root.at("securitySchemes")];
  if (root.at("supportsAuthenticatedExtendedCard").value)
    card.capabilities = { extendedAgentCard: true, ...objectAt(capabilities) };
  if (!root.at("supportedInterfaces").exists && root.at("url").hasText()) card.supportedInterfaces = interfacesOf(root);
  card.skills = root.at("skills").items().map(withRequirements);
  if (schemes.isSet) card.securitySchemes = mapMembers(schemes, wrapped);

  const dropped = [
    capabilities.at("stateTransitionHistory"),
    ...schemes.members().flatMap((scheme) => flowsOf(scheme).slice(1)),
  ];
  return { converted: Place.root(card), dropped: dropped.filter(({ isSet }) => isSet).map(({ pointer }) => pointer) };
}

function interfacesOf(root: Place): Json[] {
  const { url, preferredTransport = "JSONRPC", protocolVersion = "0.3.0" } = objectAt(root);
  const entries = [{ url, transport: preferredTransport }, ...root.at("additionalInterfaces").items().map(objectAt)];
  return entries.map((entry) => ({ url: entry.url ?? "", protocolBinding: entry.transport ?? "", protocolVersion }));
}

function withRequirements(owner: Place): JsonObject {
  const securityRequirements = owner
    .at("security")
    .items()
    .map((entry) => ({ schemes: mapMembers(entry, ({ value }) => ({ list: value! })) }));
  return securityRequirements.length > 0 ? { securityRequirements, ...objectAt(owner) } : { ...objectAt(owner) };
}

const flowsOf = (scheme: Place): Place[] =>
  FLOWS.map((name) => scheme.at("flows").at(name)).filter(({ isSet }) => isSet);

function wrapped(scheme: Place): Json {
  const kind = scheme.at("type").text ?? "";
  if (!Object.hasOwn(WRAPPERS, kind)) return scheme.value!;
  const fields = { ...objectAt(scheme) };
  const [flow] = flowsOf(scheme);
  if (flow) fields.flows = { [flow.name]: flow.value! };
  if (fields.in !== undefined) fields.location = fields.in;
  return { [WRAPPERS[kind as SchemeKind]]: fields };
}
