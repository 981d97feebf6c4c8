import type { Card } from "../card/card.ts";
import { ADK_JS } from "./adk-js.ts";
import { ADK_PYTHON } from "./adk-python.ts";
import { AG2 } from "./ag2.ts";
import { AGENT_FRAMEWORK } from "./agent-framework.ts";
import { AGNO } from "./agno.ts";
import { CREWAI } from "./crewai.ts";
import { FASTA2A } from "./fasta2a.ts";
import type { Framework } from "./framework.ts";
import { JS_SDK } from "./js-sdk.ts";
import { LANGGRAPH } from "./langgraph.ts";
import { MASTRA } from "./mastra.ts";
import { PYTHON_SDK } from "./python-sdk.ts";
import { STRANDS_JS } from "./strands-js.ts";
import { STRANDS_PYTHON } from "./strands-python.ts";
import { VOLTAGENT } from "./voltagent.ts";

/** The SDKs come last, because a card from a framework that is built on an SDK may match both. */
export const FRAMEWORKS: Framework[] = [
  ADK_JS,
  ADK_PYTHON,
  AG2,
  AGENT_FRAMEWORK,
  AGNO,
  CREWAI,
  FASTA2A,
  LANGGRAPH,
  MASTRA,
  STRANDS_JS,
  STRANDS_PYTHON,
  VOLTAGENT,
  JS_SDK,
  PYTHON_SDK,
];

export const frameworkById = (id: string | undefined): Framework | undefined =>
  FRAMEWORKS.find((framework) => framework.id === id);

export function assertFramework(id: string | undefined): void {
  if (id !== undefined && !frameworkById(id))
    throw new TypeError(`The framework must be one of ${FRAMEWORKS.map((framework) => framework.id).join(", ")}.`);
}

/** The framework that the user named, or else the first that recognises the card. */
export function frameworkOf(card: Card | undefined, named?: string): Framework | undefined {
  return card && (frameworkById(named) ?? FRAMEWORKS.find((framework) => framework.recognises?.(card)));
}
