/** After any decompression. Real cards stay under 40 KB. */
export const MAX_CARD_BYTES = 2 * 1024 * 1024;
export const MAX_CARD_SIZE = "2 MiB";

export function exceedsCardSize(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= MAX_CARD_BYTES) return false;
  return text.length > MAX_CARD_BYTES || new TextEncoder().encode(text).length > MAX_CARD_BYTES;
}

/** A file that holds many cards is read whole, unless it is JSON Lines. This is about 10,000 cards. */
export const MAX_LISTING_BYTES = 32 * 1024 * 1024;
export const MAX_LISTING_SIZE = "32 MiB";
/** Past these, a listing that is read whole would not fit in memory. JSON Lines have no such limit. */
export const MAX_LISTING_ENTRIES = 200_000;
export const MAX_LISTING_CONTAINERS = 2_000_000;
export const MAX_LISTING_PAGES = 1000;

/** Real cards reach 10. */
export const MAX_NESTING = 64;
/** How many findings a report lists. The rest are counted. */
export const MAX_FINDINGS = 1000;
/** At more errors and warnings than this, a check stops and a repair refuses. No real card comes near. */
export const MAX_FAULTS = 10_000;

/** How long a test message is followed, and the most that a user may ask for. */
export const MESSAGE_SECONDS = 120;
export const MAX_MESSAGE_SECONDS = 3600;

/** All of a stream's bytes, or undefined as soon as they pass the limit. */
export async function readUpTo(stream: ReadableStream<Uint8Array>, limit: number): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) return reader.cancel().then(() => undefined);
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}
