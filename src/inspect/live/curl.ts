import { visible } from "../../core/words.ts";
import type { Outgoing } from "../exchange.ts";

const quoted = (text: string): string => `'${visible(text).replaceAll("'", String.raw`'\''`)}'`;

/** A POSIX shell line that repeats the request. Each credential is left to a variable named after its header. */
export function curlLine({ method, url, headers, body }: Outgoing, credentialNames: string[]): string {
  return [
    `curl -i${/[[{]/.test(url.href) ? " --globoff" : ""}${method === "POST" ? " -X POST" : ""}`,
    quoted(url.href),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...credentialNames.map((name) => `-H ${quoted(`${name}: `)}"$A2A_${name.toUpperCase().replace(/\W/g, "_")}"`),
    ...(body === undefined ? [] : [`--data-raw ${quoted(body)}`]),
  ].join(" ");
}
