// Each framework's published package, and the environment in which the lab runs it.
import { join } from "node:path";
import { LAB, nodeModulesFor, pythonWith } from "./toolchains.ts";

/** The interpreter of the framework's own environment. The frameworks need different releases of the SDK. */
export const pythonOf = (id: string): string =>
  pythonWith(id === "python-sdk" ? "python/requirements-1" : `frameworks/python/${id}`);

export const nodeModulesOf = (id: string): string =>
  id === "js-sdk" ? join(LAB, "../node_modules") : nodeModulesFor("frameworks/js");

const NO_TELEMETRY = {
  AGENT_FRAMEWORK_USER_AGENT_DISABLED: "true",
  AGNO_TELEMETRY: "false",
  // Chroma, which CrewAI brings.
  ANONYMIZED_TELEMETRY: "False",
  CREWAI_DISABLE_TELEMETRY: "true",
  CREWAI_DISABLE_TRACKING: "true",
  CREWAI_DISABLE_VERSION_CHECK: "true",
  CREWAI_TRACING_ENABLED: "false",
  LANGGRAPH_CLI_NO_ANALYTICS: "1",
  LANGGRAPH_NO_VERSION_CHECK: "1",
  LANGSMITH_TRACING: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  // VoltAgent looks for updates in any other mode.
  NODE_ENV: "production",
  OTEL_SDK_DISABLED: "true",
};

/** Nothing else of the user's environment gets in, so no framework finds a key for a real service. */
export const frameworkEnvironment = (home: string): NodeJS.ProcessEnv => ({
  ...NO_TELEMETRY,
  PATH: process.env.PATH,
  HOME: home,
});
