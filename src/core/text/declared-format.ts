// Reads what a document says that it is, where that is something other than an Agent Card.
import { quote } from "../common/words.ts";
import { Place } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";

/** The keys under which formats give the URI of their schema or type. */
const TYPE_KEYS = ["$schema", "type", "@context", "@type"];
const NAMES_A2A = /a2a|agent[-_.]?card|cardlens|json-schema\.org/i;

const FORMATS_BY_KEY: [key: string, name: string][] = [
  ["name_for_model", "a ChatGPT plugin manifest"],
  ["serverInfo", "an MCP server description"],
  ["manifest_version", "an extension's manifest"],
  ["asyncapi", "an AsyncAPI document"],
];

/** MCP's versions are dates. */
export const hasMcpVersion = ({ protocolVersion }: JsonObject): boolean =>
  typeof protocolVersion === "string" && /^\d{4}-\d\d-\d\d$/.test(protocolVersion);

/** Such as "an ERC-8004 registration". */
export function declaredFormatOf(document: JsonObject): string | undefined {
  const root = Place.root(document);
  const byKey = FORMATS_BY_KEY.find(([key]) => root.at(key).isSet);
  if (byKey) return byKey[1];
  const types = TYPE_KEYS.flatMap((key) => root.at(key).text ?? root.at(key).texts);
  if (types.some((type) => /(eip|erc)-?8004/i.test(type))) return "an ERC-8004 registration";
  if (hasMcpVersion(document) && !root.at("skills").exists) return "an MCP server description";
  if (/^\d/.test(root.at("openapi").text ?? root.at("swagger").text ?? "")) return "an OpenAPI document";
  if (pointsToOpenApi(root) && !root.at("skills").exists) return "the manifest of an OpenAPI site";
  const protocol = root.at("protocolType").text;
  if (protocol && !NAMES_A2A.test(protocol)) return `a description for the protocol ${quote(protocol)}`;
  const uri = types.find((type) => /^(https?:\/\/|urn:)/.test(type));
  return uri && !types.some((type) => NAMES_A2A.test(type)) ? `a document of the type ${quote(uri)}` : undefined;
}

/** As in `"openapi": "https://…"` and `"api": {"type": "openapi"}`. */
const pointsToOpenApi = (root: Place): boolean =>
  [root, root.at("api")].some((holder) =>
    holder.members().some(({ name, text = "" }) => /^open_?api/i.test(name) || /^open_?api$/i.test(text)),
  );
