import { type Framework, js, cannotSpeak1, WRONG_ADDRESS } from "./framework.ts";
import { keyOrderOf } from "./marks.ts";

const KEYS = "name,description,version,protocolVersion,url,defaultInputModes,defaultOutputModes,skills,capabilities";

const OPTIONS = js(`import { A2AExpressServer } from "@strands-agents/sdk/a2a/express";
import express from "express";

const server = new A2AExpressServer({
  agent,
  name: "Tides",
  description: "Tells the time of high tide for a named harbour.",
  version: "1.0.0",
  httpUrl: PUBLIC_URL,
  skills: [{ id: "high-tide", name: "High tide", description: "Gives a harbour's next high tide.", tags: ["tides"] }],
});
Object.assign(server.agentCard, { protocolVersion: "0.3.0", preferredTransport: "JSONRPC" });
const app = express().use(server.createMiddleware());`);

export const STRANDS_JS: Framework = {
  id: "strands-js",
  name: "Strands for TypeScript",
  release: "@strands-agents/sdk 1.16.0",
  language: "js",
  marks: "Its `protocolVersion` is 0.2.0 and its `version` is 0.0.1, and it has nine fields in a fixed order.",
  recognises: ({ root }) =>
    root.at("protocolVersion").value === "0.2.0" && root.at("version").value === "0.0.1" && keyOrderOf(root) === KEYS,
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Strands"),
  knownFaults: [
    {
      faults: ["older-layout", "live-version"],
      remedy: "The server speaks 0.3, and Strands labels it 0.2.0. Set `protocolVersion` on `server.agentCard`.",
      code: OPTIONS,
    },
    { faults: ["empty-value:skills"], remedy: "Give `A2AExpressServer` the `skills`.", code: OPTIONS },
    { faults: ["vague-description"], remedy: "Give `A2AExpressServer` a `description`.", code: OPTIONS },
    {
      faults: WRONG_ADDRESS,
      remedy: "Give `httpUrl`, and use `createMiddleware()`, because `serve()` overwrites the address.",
      code: OPTIONS,
    },
  ],
};
