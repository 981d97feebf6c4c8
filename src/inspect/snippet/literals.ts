// Card text as a string literal. What a terminal or an editor would act on, or hide, is escaped.
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");

/** JSON, which is JavaScript too. */
export const escapedJson = (json: string): string =>
  json.replace(UNSEEN, (character) => character.replace(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`));

export const jsString = (text: string): string => escapedJson(JSON.stringify(text.toWellFormed()));

/** Python does not join the two escapes of a surrogate pair. */
export const pythonString = (text: string): string =>
  JSON.stringify(text.toWellFormed()).replace(UNSEEN, (character) => `\\U${hex(character.codePointAt(0)!, 8)}`);
