// The credentials in an address as a person typed it, which need not be a valid one.
import { parseUrl } from "../hosts.ts";
import { secretsOfHeaders } from "./headers.ts";

/** After any scheme: an ordinary login, or one whose password has a `/`, `?` or `#` that should have been escaped. */
const LOGIN = /^(\s*[\w+.-]+:\/\/|(?!\s*[\w+.-]+:\/\/))([^/?#]*|[^/?#:[]*:(?!\d+[/?#]).*)@/s;
/** Under these names a value is a secret even if it does not look random. */
const SECRET_PARAMETER = /[?&][\w.-]{0,40}(?:api[-_]?key|token|secret|password|signature)=([^&#]+)/gi;

export const withoutTypedLogin = (typed: string): string => typed.replace(LOGIN, "$1");

const percentDecoded = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The value of the Authorization header that an address's login stands for. */
export function basicAuthorizationOf({ username, password }: URL): string | undefined {
  return username || password ? `Basic ${btoa(percentDecoded(`${username}:${password}`))}` : undefined;
}

/** The login and the keys in the query, in each form that a server might echo. */
export function secretsOfAddress(typed: string): string[] {
  const url = parseUrl(typed.includes("://") ? typed : `http://${typed}`);
  const authorization = url && basicAuthorizationOf(url);
  const keys = [...typed.matchAll(SECRET_PARAMETER)].flatMap(([, key]) => [key!, percentDecoded(key!)]);
  return [...keys, ...secretsOfHeaders(authorization ? [`Authorization: ${authorization}`] : [])];
}
