// A first call as a POSIX shell script.
import type { TokenEndpoint } from "../../core/security/credential-fields.ts";
import { quoted } from "../live/curl.ts";
import { requestFor } from "../live/http-call.ts";
import { sendOperation } from "../message/operation.ts";
import type { FirstCall, Parameter } from "./first-call.ts";
import { escapedJson } from "./literals.ts";

/** curl takes a redirect for a success, unless it is told to follow none. */
const CURL = "curl --silent --show-error --globoff --location --max-redirs 0";

/** A shell function that encodes its argument as a form does (RFC 6749 §2.3.1). */
const ENCODE = [
  "encode() {",
  `  printf %s "$1" | od -An -v -tu1 | LC_ALL=C awk '{ for (i = 1; i <= NF; i++) {`,
  '    c = sprintf("%c", $i + 0); printf("%s", c ~ /[A-Za-z0-9*._-]/ ? c : c == " " ? "+" : sprintf("%%%02X", $i))',
  "  } }'",
  "}",
];

const continued = (lines: string[]): string => lines.join(" \\\n  ");

/** `:?` stops the script with the name of a variable that is not set. */
const valueOf = (head: string, { text, variable }: Parameter): string =>
  quoted(head + text) + (variable ? `"\${${variable}:?}"` : "");

function tokenLines({ tokenUrl, scopes }: TokenEndpoint): string[] {
  const request = continued([
    `reply=$(${CURL} --fail ${quoted(tokenUrl)}`,
    '--user "$(encode "$A2A_CLIENT_ID"):$(encode "$A2A_CLIENT_SECRET")"',
    ...(scopes.length > 0 ? [`--data-urlencode ${quoted(`scope=${scopes.join(" ")}`)}`] : []),
    "--data grant_type=client_credentials)",
  ]);
  return [
    ': "${A2A_CLIENT_ID:?}" "${A2A_CLIENT_SECRET:?}"',
    ...ENCODE,
    request,
    String.raw`token=$(printf %s "$reply" | sed -n 's/\\//g; s/.*"access_token" *: *"\([^"]*\)".*/\1/p')`,
    "",
  ];
}

export function curlSnippet({
  target,
  message,
  isStream,
  headers,
  query,
  usesBasic,
  tokenEndpoint,
  notes,
}: FirstCall): string[] {
  // Each run needs a new id, so the shell fills it in. No card can hold this stand-in.
  const messageId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const operation = sendOperation(target.version, { messageId }, message, isStream);
  const request = requestFor({ target: { ...target, extensions: [] }, url: new URL(target.url) }, operation);
  const body = escapedJson(request.body as string)
    .split(messageId)
    .map(quoted)
    .join('"$(date +%s)-$$"');
  return [
    ...notes.map((note) => `# ${note}`),
    ...(tokenEndpoint ? tokenLines(tokenEndpoint) : []),
    continued([
      `${CURL} --fail-with-body${isStream ? " --no-buffer" : ""} ${quoted(request.url.href)}`,
      ...Object.entries(request.headers).map(([name, value]) => `--header ${quoted(`${name}: ${value}`)}`),
      ...headers.map((header) => `--header ${valueOf(`${header.name}: `, header)}`),
      ...query.map((each) => `--url-query ${valueOf(`${encodeURIComponent(each.name)}=`, each)}`),
      ...(usesBasic ? ['--user "${A2A_USERNAME:?}:${A2A_PASSWORD:?}"'] : []),
      ...(tokenEndpoint ? ['--header "authorization: Bearer ${token:?}"'] : []),
      `--data-raw ${body}`,
    ]),
  ];
}
