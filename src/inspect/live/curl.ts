import { visible } from "../../core/common/words.ts";
import type { Outgoing } from "../exchange.ts";

export const quoted = (text: string): string => `'${visible(text).replaceAll("'", String.raw`'\''`)}'`;

const variable = (name: string): string => `"$A2A_${name.toUpperCase().replace(/\W/g, "_")}"`;

/** A POSIX shell line that repeats the request. Each credential is left to a variable named after it. */
export function curlLine(
  { method, url, headers, body }: Outgoing,
  credentialNames: string[],
  queryKeyNames: string[] = [],
): string {
  return [
    `curl -i${/[[{]/.test(url.href) ? " --globoff" : ""}${method === "POST" ? " -X POST" : ""}`,
    quoted(url.href),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...credentialNames.map((name) => `-H ${quoted(`${name}: `)}${variable(name)}`),
    ...queryKeyNames.map(
      (name) => `--url-query ${quoted(`${encodeURIComponent(name.toWellFormed())}=`)}${variable(name)}`,
    ),
    ...(body === undefined ? [] : [`--data-raw ${quoted(body)}`]),
  ].join(" ");
}
