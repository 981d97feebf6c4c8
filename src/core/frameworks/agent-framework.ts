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
};
