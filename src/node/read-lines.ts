// `readline` would hold a line of any length, and silently replace bytes that are not UTF-8.
import { createReadStream } from "node:fs";
import { MAX_CARD_BYTES } from "../core/common/limits.ts";
import { decodeUtf8 } from "../core/json/decode.ts";
import type { CardText } from "../core/json/parse.ts";
import { fileError } from "./read.ts";

const LINE_FEED = 0x0a;
/** A card at the limit, and a carriage return. */
const LONGEST_LINE = MAX_CARD_BYTES + 1;

/** Each line's text, or why it has none. */
export async function* readLines(path: string): AsyncGenerator<CardText> {
  let pieces: Buffer[] = [];
  let size = 0;
  function hold(piece: Buffer): void {
    if ((size += piece.length) <= LONGEST_LINE) pieces.push(piece);
  }
  function endLine(): CardText {
    const line = size > LONGEST_LINE ? ({ state: "too-large" } as const) : decodeUtf8(Buffer.concat(pieces));
    [pieces, size] = [[], 0];
    return line ?? { state: "not-utf-8" };
  }

  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
        hold(chunk.subarray(start, end));
        yield endLine();
      }
      hold(chunk.subarray(start));
    }
  } catch (error) {
    throw fileError(`Cannot read ${path}`, error);
  }
  if (size > 0) yield endLine();
}
