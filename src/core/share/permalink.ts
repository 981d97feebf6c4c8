// A link that carries a whole card: #v=1[&spec=][&url=]&card=<base64url of zlib-deflated UTF-8>
import { decode as fromBase64Url, encode as toBase64Url } from "jose/base64url";
import { MAX_CARD_BYTES, MAX_CARD_SIZE, readUpTo, exceedsCardSize } from "../common/limits.ts";
import { quote } from "../common/words.ts";
import { decodeUtf8 } from "../json/decode.ts";
import { withoutSecrets } from "../secrets/address.ts";
import { SPEC_VERSIONS, type SpecVersion } from "../spec/versions.ts";

export interface Permalink {
  text: string;
  spec?: SpecVersion;
  /** Fills in the address field. It says nothing about where the card came from. */
  url?: string;
}

/** Its message is written for the user. */
export class PermalinkError extends Error {}

const FORMAT = "1";
/** Bytes per chunk. A browser inflates a whole chunk before the size limit is checked, and it can grow 1,000-fold. */
const INFLATED_AT_ONCE = 2048;
/** Punctuation that gets copied along with a link from prose or Markdown. None of it is base64url. */
const SENTENCE_END = /(?:[.,;:!?)\]}>"'`*]|%22|%3E|%60){1,8}$/i;
const DAMAGED =
  "This link is damaged or was cut short, so its card cannot be read. Ask for the link again, or for the file.";

/** The fragment of a link made by any Cardlens, on any host. */
export function permalinkFragmentOf(address: string): string | undefined {
  const fragment = address.includes("#") ? address.slice(address.indexOf("#") + 1).trim() : "";
  return /(^|&)card=|^v(=\d*)?$|^v=\d+&/.test(fragment) ? fragment : undefined;
}

export async function encodePermalink({ text, spec, url }: Permalink): Promise<string> {
  if (exceedsCardSize(text)) throw new PermalinkError(`A link holds at most ${MAX_CARD_SIZE} of text.`);
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const card = toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
  const address = url && withoutSecrets(url);
  // The card goes last, so that a truncated link always fails zlib's checksum.
  return new URLSearchParams({ v: FORMAT, ...(spec && { spec }), ...(address && { url: address }), card }).toString();
}

export async function decodePermalink(fragment: string): Promise<Permalink> {
  const parameters = new URLSearchParams(fragment.replace(SENTENCE_END, ""));
  const format = parameters.get("v");
  if (format && format !== FORMAT) {
    throw new PermalinkError(`This link has format ${quote(format)}, which only a newer Cardlens can open.`);
  }
  const bytes = await inflate(parameters.get("card") ?? "").catch(() => {
    throw new PermalinkError(DAMAGED);
  });
  if (!bytes) throw new PermalinkError(`The card in this link is larger than the limit of ${MAX_CARD_SIZE}.`);
  const text = decodeUtf8(bytes);
  if (text === undefined || !format) throw new PermalinkError(DAMAGED);
  const spec = SPEC_VERSIONS.find((version) => version === parameters.get("spec"));
  return { text, spec, url: parameters.get("url") ?? undefined };
}

async function inflate(base64: string): Promise<Uint8Array | undefined> {
  const deflated = fromBase64Url(base64);
  if (deflated.length === 0) throw new RangeError("No data.");
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      controller.enqueue(deflated.slice(offset, (offset += INFLATED_AT_ONCE)));
      if (offset >= deflated.length) controller.close();
    },
  });
  return readUpTo(slices.pipeThrough(new DecompressionStream("deflate")), MAX_CARD_BYTES);
}
