import { code, series } from "../../common/words.ts";
import { describeValue, isObject, type Json } from "../../json/value.ts";
import { otherFormatOf } from "../../text/card-marks.ts";
import type { Rule } from "../rule.ts";

const KNOWN_DOCUMENTS: [key: string, name: string][] = [
  ["jsonrpc", "a JSON-RPC message"],
  ["mcpServers", "an MCP configuration"],
  ["dependencies", "a package manifest"],
  ["keys", "a key set"],
  ["kty", "a key"],
  ["error", "an error reply"],
];

export const notACard: Rule<"text"> = {
  id: "not-a-card",
  needs: "text",
  severity: "error",
  summary: "The JSON is some other kind of document.",
  why: "It declares itself to be another format, or has none of the fields that mark an Agent Card, so a list of everything that it lacks would only hide the real mistake: the wrong file or address.",
  bad: { text: '{ "openapi": "3.1.0", "paths": {} }' },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "parsed") return;
    report({
      message: `This is JSON, but not an A2A Agent Card: it is ${describe(parsed.value)}. A card is an object with \`name\`, \`supportedInterfaces\` and \`skills\`.`,
    });
  },
};

function describe(value: Json): string {
  if (!isObject(value)) return describeValue(value);
  const format = otherFormatOf(value);
  if (format) return format;
  const keys = Object.keys(value);
  const known = KNOWN_DOCUMENTS.find(([key]) => keys.includes(key));
  if (known) return `probably ${known[1]}`;
  return keys.length === 0 ? "an empty object" : `an object with ${series(keys.map(code))}`;
}
