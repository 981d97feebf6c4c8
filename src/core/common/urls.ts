export const parseUrl = (text: string, base?: URL): URL | undefined => URL.parse(text, base) ?? undefined;

/** The address when it is a web address written out in full; `new URL` alone would also take "https:host". */
export function parseWebUrl(text: string): URL | undefined {
  return /^https?:\/\/[^/]/i.test(text) ? parseUrl(text) : undefined;
}

export const isUri = (text: string): boolean => /^[a-z][a-z\d+.-]*:\S+$/i.test(text);

export function withoutLogin(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}
