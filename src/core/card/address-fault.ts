import { coreBindingOf, HOST_AND_PORT, Interface } from "./interfaces.ts";

const TEMPLATE = /\{[^{}]*\}|<[^<>]*>|%7B\w+%7D|\$\(?[A-Z_]{2}|%[A-Z_]{3,}%/;

/** What JavaScript, Python, Java and Go print for a value that was never set. */
const UNSET = String.raw`undefined|null|None|nil|NaN|\[object(?: |%20)Object\]`;
const UNSET_HOST_OR_PORT = new RegExp(
  String.raw`^(?:(?:https?|wss?|grpcs?)://)?(?:(?:${UNSET})(?=[:/?]|$)|[^/]*:(?:${UNSET})(?=[/?]|$))|^https?://(?:\.|(?::\d*)?(?:/|$))`,
  "i",
);
export const UNSET_WORD = new RegExp(UNSET);
export const UNSET_PART = new RegExp(`^(?:${UNSET})$`);

/** Why no client could call this address, as the end of a sentence. */
export function addressFault({ url, address, bindingName }: Interface): string | undefined {
  const text = url.text ?? "";
  const binding = coreBindingOf(bindingName);
  const advice = `Write the full address${binding === "GRPC" ? " or host:port" : ", starting with https://"}.`;
  if (text.trim() === "") return `so clients have nowhere to call. ${advice}`;
  if (TEMPLATE.test(text)) return `a template that nobody filled in. ${advice}`;
  if (hasUnsetHost(text))
    return "whose host or port was filled from a variable that is not set. Set it where the server runs.";
  if (/\s/.test(text)) return "which has white space in it. Remove that, or write a space as %20.";
  if (/^\.{0,2}\//.test(text)) return `a relative address, which clients do not resolve. ${advice}`;
  if (binding === "GRPC")
    return address || /^(dns|unix|xds):/.test(text) ? undefined : `which gRPC cannot dial. ${advice}`;
  // A custom binding decides for itself what its addresses look like.
  if (binding ? address && /^https?:\/\/[^/]/i.test(text) : address || /^[a-z][\w+.-]*:./i.test(text)) return undefined;
  if (address && !/^https?:$/.test(address.protocol)) return `but ${binding} is called over https. ${advice}`;
  return `${lacksScheme(text) ? "which has no scheme" : "which is not a URL"}, so clients cannot call it. ${advice}`;
}

export const lacksScheme = (text: string): boolean =>
  HOST_AND_PORT.test(text) || /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text);

export const hasUnsetHost = (text: string): boolean => UNSET_HOST_OR_PORT.test(text);
