import { withArguments } from "./diff.ts";
import type { Framework } from "./framework.ts";
import { PYTHON_SDK } from "./python-sdk.ts";

/** You write its card and its routes with the Python SDK, so it leaves no mark of its own, and you have to name it. */
export const AGENT_FRAMEWORK: Framework = {
  id: "agent-framework",
  name: "Agent Framework",
  release: "agent-framework-a2a 1.0.0b261112",
  language: "python",
  speaks: PYTHON_SDK.speaks,
  otherVersion: PYTHON_SDK.otherVersion,
  knownFaults: [
    {
      faults: ["answer-location"],
      remedy: "`A2AExecutor` puts the answer in an artifact only when it streams. Give it `stream=True`.",
      code: () => withArguments("A2AExecutor(", { stream: "True" }),
    },
    ...PYTHON_SDK.knownFaults,
  ],
  client: {
    className: "A2AAgent",
    sdk: "python-1",
    cardResolver: "A2ACardResolver",
    httpJsonOption: 'supported_protocol_bindings=["HTTP+JSON"]',
    choice: "first-as-last-resort",
    callsPlainly: true,
    timeout: 60,
    misses: { "final-status": "Its callers can pass `stream=True` to `run`, if the agent streams." },
  },
};
