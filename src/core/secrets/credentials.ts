import { secretsOfHeaders } from "./headers.ts";

export interface Client {
  id: string;
  secret: string;
}

interface Given {
  headers?: readonly string[];
  query?: Record<string, string>;
  client?: Client;
}

const formEncoded = (text: string): string => new URLSearchParams({ "": text }).toString().slice(1);

export function basicAuthorization(user: string, password: string): string {
  const bytes = new TextEncoder().encode(`${user}:${password}`);
  return `Basic ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** As RFC 6749 §2.3.1 has it: the one way that every token server must accept. */
export const clientAuthorization = ({ id, secret }: Client): string =>
  basicAuthorization(formEncoded(id), formEncoded(secret));

/** All that the user gave to sign in with, in each form that a server might echo. */
export function secretsOfCredentials({ headers = [], query = {}, client }: Given): string[] {
  const values = [...Object.values(query), ...(client ? [client.secret] : [])];
  const lines = [...headers, ...(client ? [`Authorization: ${clientAuthorization(client)}`] : [])];
  const formsOf = (value: string): string[] => [
    value,
    formEncoded(value),
    encodeURIComponent(value.toWellFormed()),
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("/", "\\/"),
  ];
  return [...secretsOfHeaders(lines), ...values.flatMap(formsOf)];
}
