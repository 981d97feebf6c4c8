// The credentials in an address as a person typed it, which need not be a valid one.
import { parseUrl } from "../common/urls.ts";
import { isCredential, secretsOfCredentials } from "./credentials.ts";
import { isSecretName } from "./detect.ts";

/** After any scheme: an ordinary login, or one whose password has a `/`, `?` or `#` that should have been escaped. */
const LOGIN = /^(\s*[\w+.-]+:\/\/|(?!\s*[\w+.-]+:\/\/))([^/?#]*|[^/?#:[]*:(?!\d+[/?#]).*)@/s;

/** If the name does not suggest a secret, a shorter value is more likely an id. */
const SHORTEST_KEY = 8;

export const withoutTypedLogin = (typed: string): string => typed.replace(LOGIN, "$1");

const percentDecoded = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The value of the Authorization header that an address's login stands for. */
export function basicAuthorizationOf({ username, password }: URL): string | undefined {
  return username || password ? `Basic ${btoa(percentDecoded(`${username}:${password}`))}` : undefined;
}

/** Its login, and each value in its query that could be a key. */
export function secretsOfAddress(typed: string): string[] {
  const url = parseUrl(typed.includes("://") ? typed : `http://${typed}`);
  const authorization = url && basicAuthorizationOf(url);
  const keys = [...new URLSearchParams(/\?([^#]*)/.exec(typed)?.[1]?.replaceAll("+", "%2B"))]
    .map(([name, value]) => (value === "" ? ["", name] : [name, value]) as [string, string])
    .filter(([name, value]) => isSecretName(name) || (value.length >= SHORTEST_KEY && isCredential(name, value)))
    .flatMap(([, value]) => secretsOfCredentials({ query: { value } }));
  return [...keys, ...secretsOfCredentials({ headers: authorization ? [`Authorization: ${authorization}`] : [] })];
}

/** The address as typed, less any login, query and fragment. Undefined when it is no address. */
export function withoutSecrets(address: string): string | undefined {
  const typed = address.trim();
  const hasScheme = typed.includes("://");
  const url = parseUrl(hasScheme ? typed : `https://${typed}`);
  if (!url?.host) return undefined;
  if (!/[@?#]/.test(typed)) return typed;
  return `${hasScheme ? `${url.protocol}//` : ""}${url.host}${url.pathname}`;
}
