import type { Card } from "../card/card.ts";
import { added, diff, inside, withOptions } from "./diff.ts";
import type { Framework } from "./framework.ts";
import { isListOf } from "./marks.ts";
import { httpInterfacesOf } from "./values.ts";

const CARD_HANDLER = "agentCardHandler({";
const HANDLERS = { JSONRPC: "jsonRpcHandler({", "HTTP+JSON": "restHandler({" };

function withBothVersions(card: Card): string | undefined {
  const interfaces = httpInterfacesOf(card);
  if (interfaces.length === 0) return undefined;
  const handlers = new Set([CARD_HANDLER, ...interfaces.map(({ binding }) => HANDLERS[binding])]);
  const entries = interfaces.map(
    ({ url, binding }) => `+{ url: ${url}, protocolBinding: "${binding}", protocolVersion: "0.3", tenant: "" },`,
  );
  return diff(
    inside("supportedInterfaces: [", "  ", entries),
    ...[...handlers].map((handler) => withOptions(handler, { legacyCompat: "{ enabled: true }" })),
  );
}

// `legacyCompat` converts only the typed card, so the wire form is left to `JSON.stringify`.
const inWireForm = (): string =>
  diff(
    added(`import { AgentCard } from "@a2a-js/sdk";

const inWireForm = (card) => ({ ...card, toJSON: () => AgentCard.toJSON(card) });`),
    inside(CARD_HANDLER, "  ", [
      "-agentCardProvider: requestHandler,",
      "+agentCardProvider: () => requestHandler.getAgentCard().then(inWireForm),",
    ]),
  );

const hasSdkObjectScheme = ({ schemes }: Card): boolean =>
  schemes.some(({ place }) => place.at("scheme").at("$case").exists);

/** Only for a card without schemes: with schemes in wire form, any protobuf printer could have written the defaults. */
const hasEmptyDefaults = ({ root, interfaces, schemes }: Card): boolean =>
  schemes.length === 0 &&
  isListOf(root.at("signatures")) &&
  interfaces.some(({ place }) => place.at("tenant").value === "");

/** Its schemes have a `$case`, or it has no scheme and writes an empty `tenant` and an empty list of signatures. */
export const JS_SDK: Framework = {
  id: "js-sdk",
  name: "the JS SDK",
  release: "@a2a-js/sdk 1.3.0",
  language: "js",
  recognises: (card) => hasSdkObjectScheme(card) || hasEmptyDefaults(card),
  speaks: ["1.0"],
  otherVersion: {
    versions: ["0.3"],
    remedy:
      "The server must speak 0.3. Give its handlers `legacyCompat: { enabled: true }`, and list each interface again for 0.3.",
    code: withBothVersions,
  },
  knownFaults: [
    {
      faults: ["scheme-shape"],
      when: hasSdkObjectScheme,
      remedy: "`agentCardHandler` serves the typed card as it is. Have it serve `AgentCard.toJSON(card)`.",
      code: inWireForm,
    },
  ],
};
