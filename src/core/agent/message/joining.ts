// Puts the pieces of an answer together. Tokens are joined, and separate parts and remarks are kept apart.
import { labelOf, type Part } from "./answer.ts";

/** A space or punctuation where two pieces meet shows that they belong to one text. */
const runsOn = (before: string, piece: string): boolean => /\s/.test(before.at(-1) ?? " ") || /^[\s.,:;!?]/.test(piece);

/** Adds to an artifact's parts. The first part of a chunk always continues the text before it. */
export function addParts(whole: Part[], parts: Part[], isChunk: boolean): void {
  let before = "";
  for (const [index, part] of parts.entries()) {
    const last = whole.at(-1);
    const isAlike =
      last?.kind === "text" && part.kind === "text" && last.mediaType === (part.mediaType ?? last.mediaType);
    if (isAlike && (index === 0 ? isChunk : runsOn(before, part.text))) last.text += part.text;
    else whole.push({ ...part });
    before = part.text;
  }
}

const textOfPieces = (pieces: string[]): string =>
  pieces.map((piece, index) => (runsOn(pieces[index - 1] ?? "", piece) ? piece : `\n${piece}`)).join("");

/**
 * Each run holds the messages that came while the task was in one state. If any message starts or ends with a space,
 * the messages are tokens, which may also end inside a word. Otherwise each message is a separate remark.
 */
export function textOfRuns(runs: Part[][][]): string {
  const texts = runs.map((messages) => {
    const pieces = messages.map((parts) => textOfPieces(parts.map(labelOf).filter(Boolean))).filter(Boolean);
    return pieces.some((piece) => piece.startsWith(" ") || piece.endsWith(" "))
      ? pieces.join("")
      : textOfPieces(pieces);
  });
  return textOfPieces(texts.filter(Boolean));
}
