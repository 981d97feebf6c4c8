const MEDIA_TYPE =
  /^(\*\/\*|(application|audio|font|haptics|image|message|model|multipart|text|video)\/(\*|\*\+\w+|[a-z\d][\w!#$&^.+-]*))(\s*;.*)?$/i;

const TYPES_BY_WORD = new Map([
  ...["text", "txt", "plain", "plaintext", "string"].map((word) => [word, "text/plain"] as const),
  ...["markdown", "html", "csv"].map((word) => [word, `text/${word}`] as const),
  ...["json", "pdf", "xml"].map((word) => [word, `application/${word}`] as const),
  ...["png", "jpeg"].map((word) => [word, `image/${word}`] as const),
  ...["image", "audio", "video"].map((word) => [word, `${word}/*`] as const),
]);

export const isMediaType = (mode: string): boolean => MEDIA_TYPE.test(mode);

/** The media type that a mode is, or plainly stands for. */
export function mediaTypeMeantBy(mode: string): string | undefined {
  const word = mode.trim();
  return isMediaType(word) ? word : TYPES_BY_WORD.get(word.toLowerCase());
}
