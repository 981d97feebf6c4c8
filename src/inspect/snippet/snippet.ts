// A short program that makes a first call to a card's agent.
import type { Card } from "../../core/card/card.ts";
import { curlSnippet } from "./curl.ts";
import { type FirstCall, firstCallTo } from "./first-call.ts";
import { jsSnippet } from "./js.ts";
import { pythonSnippet } from "./python.ts";

export type Language = "curl" | "js" | "python";

/** `client` is the id of the SDK that the program uses. */
const LANGUAGES: Record<Language, { client?: string; write: (call: FirstCall) => string[] }> = {
  curl: { write: curlSnippet },
  js: { client: "js-1", write: jsSnippet },
  python: { client: "python-1", write: pythonSnippet },
};

/** Throws an `InputError` for a card that offers nothing to call. */
export function snippetFor(card: Card, language: Language): string {
  const { client, write } = LANGUAGES[language];
  return `${write(firstCallTo(card, client)).join("\n")}\n`;
}
