// What the user gave to sign in with, and which parts of that no output may repeat.
import { isSecretName } from "./detect.ts";

export interface OAuthClient {
  id: string;
  secret: string;
}

interface GivenCredentials {
  headers?: readonly string[];
  query?: Record<string, string>;
  client?: OAuthClient;
  /** The headers that the card asks for as API keys, which are credentials whatever they look like. */
  keyNames?: readonly string[];
}

const formEncoded = (text: string): string => new URLSearchParams({ "": text }).toString().slice(1);

export function basicAuthorization(user: string, password: string): string {
  const bytes = new TextEncoder().encode(`${user}:${password}`);
  return `Basic ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** As RFC 6749 §2.3.1 has it: the one way that every token server must accept. */
export const clientAuthorization = ({ id, secret }: OAuthClient): string =>
  basicAuthorization(formEncoded(id), formEncoded(secret));

export function secretsOfCredentials({ headers = [], query = {}, client, keyNames = [] }: GivenCredentials): string[] {
  const values = [...Object.values(query), ...(client ? [client.secret] : [])];
  const lines = [...headers, ...(client ? [`Authorization: ${clientAuthorization(client)}`] : [])];
  const ofHeaders = lines.flatMap((line) => {
    const [, name = "", value = ""] = /^([^:]*):([^]*)/.exec(line)?.map((part) => part.trim()) ?? [];
    const isKey = keyNames.some((key) => key.toLowerCase() === name.toLowerCase());
    return isKey || isCredential(name, value) ? secretsOfHeader(value) : [];
  });
  // A URL writes other scripts as the escapes of their UTF-8 bytes.
  return [...ofHeaders, ...values.flatMap((value) => [value, formEncoded(value)])].filter(Boolean);
}

/** These headers describe the request, and never identify the caller. */
const ORDINARY_NAME =
  /^(accept(-\w+)?|content-type|cache-control|user-agent|origin|referer|(x-)?(a2a|forwarded)-\w+|traceparent|x-(request|correlation)-id)$/i;

export const isOrdinaryHeader = (name: string): boolean => ORDINARY_NAME.test(name);

/** Such a word or number turns up in any text by chance. */
export const isPlainWord = (text: string): boolean => /^(?:[A-Z]?[a-z]{0,15}|[A-Z]{1,8}|v?\d{1,6})$/.test(text);

/** Whether a text that holds this secret must have got it from the user. */
export const isDistinctive = (secret: string): boolean => secret.length >= 8 && !isPlainWord(secret);

/** True if the name suggests a secret, or the value is more than plain words and numbers like `eu-west-1`. */
export function isCredential(name: string, value: string): boolean {
  if (isOrdinaryHeader(name)) return false;
  return isSecretName(name) || !value.split(/[-_.,:/ ]/).every(isPlainWord);
}

/** A server may echo just a part: the token without its scheme, one cookie, or the password of a login. */
function secretsOfHeader(value: string): string[] {
  const credential = value.replace(/^[a-z-]+ +/i, "");
  const parameters = [...credential.matchAll(/(?<=^|[\s,;])([^\s,;=]+)=\s*"?([^\s",;=]+)/g)]
    .filter(([, name, parameter]) => parameter!.length >= 6 || isCredential(name!, parameter!))
    .map(([, , parameter]) => parameter!);
  const login = /^basic +(?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i.test(value) ? atob(credential) : "";
  return [credential, ...parameters, login, login.slice(login.indexOf(":") + 1)];
}
