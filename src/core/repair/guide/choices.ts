// What the user has ticked and typed in a repair, and the keys that it is kept under.
import { splitAtCommas } from "../../common/words.ts";
import { isAtOrUnder, tryParse } from "../../json/value.ts";

/** What the user did with a suggestion or a question. */
export interface Choice {
  isTicked?: boolean;
  typed?: string;
}

/** A question's key is the pointer of its place. A suggestion's key also has its basis. */
export type Choices = Record<string, Choice | undefined>;

/** No pointer holds this, since a pointer's `~` is followed by a digit. */
const SEPARATOR = "~ ";

/** `basis` is what the user saw when choosing. Once that changes, the choice no longer applies. */
export const suggestionKey = (pointer: string, basis: unknown[]): string => pointer + SEPARATOR + JSON.stringify(basis);

export const pointerIn = (key: string): string => key.split(SEPARATOR, 1)[0]!;

/** A new answer takes back whatever was chosen about the earlier answer. */
export function withChoice(choices: Choices, key: string, choice: Choice): Choices {
  const isAnswer = pointerIn(key) === key;
  const kept = Object.entries(choices).filter(([other]) => !(isAnswer && isAtOrUnder(pointerIn(other), key)));
  return { ...Object.fromEntries(kept), [key]: { ...choices[key], ...choice } };
}

/** The value that a typed text stands for, if any. People type plain words, or what they would write in the card. */
export function valueOf(typed = "", isList = false): string | string[] | undefined {
  const value = isList ? listIn(typed.trim()) : unquoted(typed.trim());
  return value.length > 0 ? value : undefined;
}

function listIn(text: string): string[] {
  const json = tryParse(text);
  const isTexts = Array.isArray(json) && json.every((item) => typeof item === "string");
  const items = isTexts ? json : splitAtCommas(text.replace(/^\[([^\]]*)(?:\],?)?$/, "$1")).map(unquoted);
  return items.filter((item) => item.trim() !== "");
}

function unquoted(text: string): string {
  const json = tryParse(text);
  return (typeof json === "string" ? json : text.replace(/^["'“‘]([^"'“”‘’]*)["'”’]$/, "$1")).trim();
}
