// Recognises credentials in text, so that rules can warn of them and messages can leave them out.

const PLACEHOLDER = /example|your|xxxx|placeholder|changeme|redacted|dummy|\.\.\.|\*\*\*|[{<$]/i;

export function looksRandom(value: string): boolean {
  return (
    value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size > 5 && !PLACEHOLDER.test(value)
  );
}

/** The first group of each pattern is the secret itself. */
const FORMATS: [what: string, pattern: RegExp, isReal: (value: string) => boolean][] = [
  ["a login in an address", /:\/\/([^\s/?#@"]{1,300})@/g, (login) => !/[{<$]|^git$/.test(login)],
  [
    "a key in an address",
    /[?&](?:api[-_]?key|key|(?:access_|auth_)?token|secret|password|code|sig)=([^\s&#"]+)/gi,
    looksRandom,
  ],
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^"]*)/g, () => true],
  ["a token", /(?<![\w-])(eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{16,})/g, looksRandom],
  ["a token", /Bearer ([\w.~+/-]{24,})/g, looksRandom],
  [
    "an API key",
    /\b((?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|AIza|hf_|npm_)[\w-]{20,}|A[KS]IA[A-Z\d]{16}\b)/g,
    looksRandom,
  ],
];

/** Every format has one of these in it, and most texts have none. Plain searches beat one pattern of alternatives. */
const TELLTALES =
  "@ = -----B eyJ Bearer sk- _live_ ghp_ gho_ ghu_ ghs_ ghr_ _pat_ glpat- xox AIza hf_ npm_ AKIA ASIA".split(" ");

const mayHoldSecret = (text: string): boolean => TELLTALES.some((telltale) => text.includes(telltale));

/** What kind of secret the text holds, if any. */
export function secretIn(text: string): string | undefined {
  if (!mayHoldSecret(text)) return undefined;
  for (const [what, pattern, isReal] of FORMATS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) if (isReal(match[1]!)) return what;
  }
  return undefined;
}

export function masked(text: string): string {
  if (!mayHoldSecret(text)) return text;
  return FORMATS.reduce(
    (rest, [, pattern, isReal]) =>
      rest.replace(pattern, (whole, value: string) => (isReal(value) ? whole.replace(value, "…") : whole)),
    text,
  );
}
