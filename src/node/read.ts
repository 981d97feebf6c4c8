// Reads a file or standard input, never past the size limit.
import { createReadStream, readFileSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { MAX_CARD_BYTES } from "../core/limits.ts";
import { readUpTo } from "../core/streams.ts";
import { decodeUtf8 } from "../core/json/decode.ts";
import type { CardText } from "../core/json/parse.ts";
import { InputError } from "../inspect/address.ts";

export const STANDARD_INPUT = "-";

export async function readText(path: string): Promise<CardText> {
  try {
    const bytes = await readBytes(path);
    return bytes ? (decodeUtf8(bytes) ?? { state: "not-utf-8" }) : { state: "too-large" };
  } catch (error) {
    throw fileError(`Cannot read ${path}`, error);
  }
}

function readBytes(path: string): Uint8Array | Promise<Uint8Array | undefined> {
  const stats = path === STANDARD_INPUT ? undefined : statSync(path);
  if (stats?.isDirectory()) throw new Error("it is a folder, and one file is needed here");
  // A stream costs more than checking the card does, so it is kept for pipes, whose size is unknown.
  if (stats?.isFile() && stats.size <= MAX_CARD_BYTES) return readFileSync(path);
  const stream = stats ? createReadStream(path) : process.stdin;
  return readUpTo(Readable.toWeb(stream) as ReadableStream<Uint8Array>, MAX_CARD_BYTES);
}

export function fileError(what: string, error: unknown): InputError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new InputError(`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}
