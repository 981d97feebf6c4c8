// Recognises credentials in text, so that rules can warn of them and messages can leave them out.
import { Place } from "../json/place.ts";
import { tryParse } from "../json/value.ts";

const PLACEHOLDER = /example|your|xxxx|placeholder|changeme|redacted|dummy|\.\.\.|\*\*\*|[{<$]/i;

function looksRandom(value: string): boolean {
  return (
    value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size > 5 && !PLACEHOLDER.test(value)
  );
}

/** The names of headers and query parameters that carry a credential. */
const SECRET_NAME = String.raw`(?:[\w.-]{0,40}(?:api[-_]?key|token|secret|passw(?:or)?d|signature|authorization|credentials?)|(?:[\w.-]{0,40}[-_.])?(?:key|auth|pass|pwd|session|jwt)|code|sig|cookie)`;

export const isSecretName = (name: string): boolean => new RegExp(`^${SECRET_NAME}$`, "i").test(name);

/** The first group of each pattern is the secret itself. */
const FORMATS: [what: string, pattern: RegExp, isReal: (value: string) => boolean][] = [
  ["a login in an address", /:\/\/([^\s/?#@"]{1,300})@/g, (login) => !/[{<$]|^git$/.test(login)],
  ["a key in an address", new RegExp(String.raw`[?&]${SECRET_NAME}=([^\s&#"'\x60\\]+)`, "gi"), looksRandom],
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^"]*)/g, () => true],
  ["a private key", /"(?:d|p|q|dp|dq|qi)"\s?:\s?"([\w-]{43,})"/g, looksRandom],
  ["a token", /(?<![\w-])(eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{16,})/g, looksRandom],
  ["a token", /Bearer ([\w.~+/-]{24,})/g, looksRandom],
  [
    "an API key",
    /\b((?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|AIza|hf_|npm_)[\w-]{20,}|A[KS]IA[A-Z\d]{16}\b)/g,
    looksRandom,
  ],
];

/** Every format has one of these in it, and most texts have none. Plain searches beat one pattern of alternatives. */
const MARKERS = '@ = -----B kty" yJ Bearer sk- glpat- xox AIza AKIA ASIA'.split(" ");
const UNDERSCORED_MARKER = /_live_|gh[pousr]_|_pat_|hf_|npm_/;

const mayHoldSecret = (text: string): boolean =>
  MARKERS.some((marker) => text.includes(marker)) || (text.includes("_") && UNDERSCORED_MARKER.test(text));

/** What kind of secret the text holds, if any. */
export function secretIn(text: string): string | undefined {
  if (!mayHoldSecret(text)) return undefined;
  for (const [what, pattern, isReal] of FORMATS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) if (isReal(match[1]!)) return what;
  }
  return undefined;
}

/** Replaces every secret of a known format. */
export function withoutKnownFormats(text: string): string {
  if (!mayHoldSecret(text)) return text;
  return FORMATS.reduce(
    (rest, [, pattern, isReal]) =>
      rest.replace(pattern, (whole, value: string) => (isReal(value) ? whole.replace(value, "…") : whole)),
    text,
  );
}

/** Whether a value that stands under a name such as `clientSecret` or `token` is likely to be one. */
export function isSecretValue(name: string, value: string): boolean {
  // A token in a payment's terms is a coin's public address.
  if (/^0x[\da-f]{40}$/i.test(value) || (name === "token" && /^[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(value))) return false;
  return !/[\s{<]|:\/\/|^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(value) && looksRandom(value);
}

/**
 * A name that suggests a secret, and its value, as JSON, YAML, a header, a query or a shell line writes them. It looks
 * back from each separator, since trying every name at every character is much slower.
 */
const NAMED_VALUE =
  /[:=](?<=(secret|passw(?:or)?d|token|credentials?|authorization|cookie|(?:api|access|private|secret|subscription|functions|x)[-_]?key|-signature)\\?["'”’]?\s{0,20}[:=])\s{0,20}(?:"(?:Bearer |Basic )?((?:[^"\s\\]|\\.){8,4000})|\\?["'“‘](?:Bearer |Basic )?([^"'”’\s]{8,4000})|(?:Bearer |Basic )?([^"'”’\s&#,;{[\\]{8,4000}))/gi;
const CURL_LOGIN = / (?:-u|--user) ["']?([^\s"':]{1,100}:[^\s"']{1,300})/g;

/** People choose passwords, so those need not look random. */
const isPassword = (name: string, value: string): boolean =>
  /^(passw|secret)/i.test(name) &&
  !/example|your|changeme|redacted|\*\*\*|^[$<{]|:\/\/|^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(value);

/** Undoes the JSON escapes that could disguise a secret or its name. */
function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(/\\(?:u[\da-f]{4}|\/)/gi, (escape) => JSON.parse(`"${escape.toLowerCase()}"`) as string);
}

/** Every secret in any text. It need not be JSON, so a broken card or a repeated key hides none. */
export function secretsIn(text: string): string[] {
  const plain = unescaped(text);
  return plain === text ? valuesIn(text) : [...valuesIn(text), ...valuesIn(plain)];
}

function valuesIn(text: string): string[] {
  const values: string[] = [];
  for (let match = NAMED_VALUE.exec(text); match; match = NAMED_VALUE.exec(text)) {
    const [, name, inJson, quoted, bare] = match;
    const value = inJson ?? (quoted ?? bare)!.replace(/\\$/, "");
    // A message quotes a string as it reads, and a code frame as it is written.
    if (isSecretValue(name!, value) || isPassword(name!, value)) values.push(value, value.replace(/\\(["\\])/g, "$1"));
  }
  if (text.includes("curl"))
    for (const [, login] of text.matchAll(CURL_LOGIN)) if (!login!.includes("$")) values.push(login!);
  for (const [, pattern, isReal] of mayHoldSecret(text) ? FORMATS : []) {
    pattern.lastIndex = 0;
    // A private key has several lines, and an output may show any one of them.
    for (const [, value] of text.matchAll(pattern))
      if (isReal(value!)) for (const line of value!.split(/\s*(?:\\n|\n)\s*/)) values.push(line);
  }
  return values;
}

/** Whether a text is a key file with a private key in it, as PEM, a JWK or a JWK set. A card that quotes one is not. */
export function isPrivateKey(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return /^\s*-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/m.test(text);
  const root = Place.root((text.includes('"kty"') && tryParse(text.trim())) || null);
  const keys = [root, ...root.items(), ...root.at("keys").items()];
  return keys.some((key) => key.at("kty").isSet && key.at("d").isSet);
}
