import type { AgentCardV0_3, AgentCardV1_0 } from "../../../schemas/generated/card-types.ts";

const identity = {
  name: "Tide Tables",
  description: "Gives tide times and heights for harbours on the Atlantic coast.",
  version: "1.4.0",
};
const abilities = {
  capabilities: {},
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [
    {
      id: "next-tide",
      name: "Next tide",
      description: "Takes a harbour and returns its next high and low water.",
      tags: ["tides"],
    },
  ],
};
const url = "https://tides.example.com/a2a";

/** The least that each version accepts without an error or a warning. */
export const MINIMAL_CARDS = {
  "1.0": {
    ...identity,
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    ...abilities,
  } satisfies AgentCardV1_0,
  "0.3": {
    ...identity,
    protocolVersion: "0.3.0",
    url,
    preferredTransport: "JSONRPC",
    ...abilities,
  } satisfies AgentCardV0_3,
};

/** Whether a text is empty or `{}`, and so says nothing that a new card could lose. */
export const isBlankCard = (text: string): boolean => /^(\{\s*\})?$/.test(text.trim());
