// Reads a file or standard input, never past the size limit.
import { createReadStream, readFileSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { MAX_CARD_BYTES, readUpTo } from "../core/common/limits.ts";
import { blankBom, decodeUtf8 } from "../core/json/decode.ts";
import { Lines } from "../core/json/lines.ts";
import type { CardText } from "../core/json/parse.ts";
import { scanSyntax } from "../core/json/syntax.ts";
import type { Json } from "../core/json/value.ts";
import { InputError } from "../inspect/address.ts";

export const STANDARD_INPUT = "-";

export async function readText(path: string, limit = MAX_CARD_BYTES): Promise<CardText> {
  try {
    const bytes = await readBytes(path, limit);
    return bytes ? (decodeUtf8(bytes) ?? { state: "not-utf-8" }) : { state: "too-large" };
  } catch (error) {
    throw fileError(`Cannot read ${path}`, error);
  }
}

/** For the project's own files, which must be strict JSON with no key written twice. */
export async function readJson(path: string, limit?: number): Promise<Json> {
  const text = await readText(path, limit);
  if (typeof text !== "string")
    throw new InputError(`${path} is ${text.state === "too-large" ? "too large" : "not UTF-8 text"}.`);
  const json = blankBom(text);
  const { fault, shadowed } = scanSyntax(json);
  const at = fault ?? shadowed[0]?.key;
  if (!at) return JSON.parse(json) as Json;
  const { line, column } = new Lines(text).rangeOf(at);
  throw new InputError(
    `${path}:${line}:${column}: ${fault ? "This is not valid JSON." : "This key is written twice."}`,
  );
}

function readBytes(path: string, limit: number): Uint8Array | Promise<Uint8Array | undefined> {
  const stats = path === STANDARD_INPUT ? undefined : statSync(path);
  if (stats?.isDirectory()) throw new Error("it is a folder, and one file is needed here");
  // A stream costs more than checking the card does, so it is kept for pipes, whose size is unknown.
  if (stats?.isFile() && stats.size <= limit) return readFileSync(path);
  const stream = stats ? createReadStream(path) : process.stdin;
  return readUpTo(Readable.toWeb(stream) as ReadableStream<Uint8Array>, limit);
}

export function fileError(what: string, error: unknown): InputError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new InputError(`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}
