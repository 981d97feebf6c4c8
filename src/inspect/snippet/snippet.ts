// A short program that makes a first call to a card's agent.
import type { Card } from "../../core/card/card.ts";
import { clientById } from "../../core/clients/framework-clients.ts";
import { predictClients } from "../../core/clients/predict.ts";
import { callBy, type ClientProgram, type SnippetContext } from "./client-call.ts";
import type { Caller } from "./clients.ts";
import { curlSnippet } from "./curl.ts";
import { type FirstCall, firstCallTo } from "./first-call.ts";
import { ADK_JS } from "./js/adk-js.ts";
import { JS_0_3 } from "./js/js-0.3.ts";
import { jsSnippet } from "./js/js-1.ts";
import { ADK_PYTHON } from "./python/adk-python.ts";
import { AG2 } from "./python/ag2.ts";
import { AGENT_FRAMEWORK } from "./python/agent-framework.ts";
import { CREWAI } from "./python/crewai.ts";
import { PYTHON_0_3 } from "./python/python-0.3.ts";
import { pythonSnippet } from "./python/python-1.ts";
import { STRANDS_PYTHON } from "./python/strands-python.ts";
import { targetFor } from "./target.ts";

/** A bare function writes a program that can call any HTTP interface, whatever its client would make of the card. */
const PROGRAMS: Record<Caller, ClientProgram | ((call: FirstCall) => string[])> = {
  curl: curlSnippet,
  "js-1": jsSnippet,
  "js-0.3": JS_0_3,
  "python-1": pythonSnippet,
  "python-0.3": PYTHON_0_3,
  "adk-js": ADK_JS,
  "adk-python": ADK_PYTHON,
  ag2: AG2,
  "agent-framework": AGENT_FRAMEWORK,
  crewai: CREWAI,
  "strands-python": STRANDS_PYTHON,
};

function linesFor(card: Card, caller: Caller, context?: SnippetContext): string[] {
  const [program, client] = [PROGRAMS[caller], clientById(caller)];
  if (typeof program !== "function") return program.write(callBy(client!, card, program.passes, context));
  return program(firstCallTo(card, targetFor(card, client && predictClients(card, {}, [client])[0])));
}

/** Throws an `InputError` for a card that offers this caller nothing to call. */
export const snippetFor = (card: Card, caller: Caller, context?: SnippetContext): string =>
  `${linesFor(card, caller, context).join("\n")}\n`;
