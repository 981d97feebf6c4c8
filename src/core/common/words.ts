// Helpers for writing messages. Text from a card enters a message only through `quote`, `code` or `visible`.

export const LONGEST_QUOTE = 80;
/** Controls, line separators and direction marks: what could move or hide the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;

/** The text with unprintable characters written as escapes. */
export function visible(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function excerpt(text: string, longest = LONGEST_QUOTE): string {
  return visible(text.length > longest ? `${text.slice(0, longest - 1)}…` : text);
}

export const quote = (text: string): string => `"${excerpt(text)}"`;
/** For what a server says of an error, whose point often comes last. */
export const quoteAtLength = (text: string): string => `"${excerpt(text, 200)}"`;
export const code = (text: string): string => `\`${excerpt(text).replaceAll("`", "'")}\``;

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count < 1000 ? count : count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;
}

/** "a", "a and b", "a, b and c"; a long list is cut short. */
export function series(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items[0] ?? "";
  const shown = items.length > 8 ? [...items.slice(0, 6), `${items.length - 6} more`] : items;
  return `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

/** The items of a list written with commas. A comma inside quotes separates nothing. */
export const splitAtCommas = (text: string): string[] =>
  (text.match(/(?:"[^"]*"|[^,])+/g) ?? []).flatMap((item) => item.trim() || []);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
