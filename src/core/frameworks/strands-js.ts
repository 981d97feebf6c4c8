import { withOptions } from "./diff.ts";
import { cannotSpeak1, type Framework, WRONG_ADDRESS } from "./framework.ts";
import { keyOrderOf } from "./marks.ts";
import { DESCRIPTION, publicUrlOf, skillFieldsOf } from "./values.ts";

const KEYS = "name,description,version,protocolVersion,url,defaultInputModes,defaultOutputModes,skills,capabilities";
const SERVER = "new A2AExpressServer({";

/** Its `protocolVersion` is 0.2.0 and its `version` is 0.0.1, and it has nine fields in a fixed order. */
export const STRANDS_JS: Framework = {
  id: "strands-js",
  name: "Strands for TypeScript",
  release: "@strands-agents/sdk 1.19.0",
  language: "js",
  recognises: ({ root }) =>
    root.at("protocolVersion").value === "0.2.0" && root.at("version").value === "0.0.1" && keyOrderOf(root) === KEYS,
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Strands"),
  knownFaults: [
    {
      faults: ["older-layout", "live-version"],
      remedy: "The server speaks 0.3, and Strands labels it 0.2.0. Set `protocolVersion` on `server.agentCard`.",
      code: () =>
        ` server = ${SERVER}\n   …\n });\n+Object.assign(server.agentCard, { protocolVersion: "0.3.0", preferredTransport: "JSONRPC" });`,
    },
    {
      faults: ["empty-value:skills"],
      remedy: "Give `A2AExpressServer` the `skills`.",
      code: (card) => withOptions(SERVER, { skills: `[{ ${skillFieldsOf(card, ": ")} }]` }),
    },
    {
      faults: ["vague-description:/description"],
      remedy: "Give `A2AExpressServer` a `description`.",
      code: () => withOptions(SERVER, { description: DESCRIPTION }),
    },
    {
      ...WRONG_ADDRESS,
      remedy: "Give `httpUrl`, and mount `createMiddleware()` in an app, because `serve()` overwrites the address.",
      code: (card) => withOptions(SERVER, { httpUrl: publicUrlOf(card) }),
    },
  ],
};
