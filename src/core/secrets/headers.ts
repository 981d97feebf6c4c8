/** These say how to answer, and not who is asking. */
const ORDINARY_HEADER = /^\s*(accept(-\w+)?|content-type|cache-control|user-agent|origin|referer|a2a-\w+)\s*:/i;

/** The credentials in `Name: value` lines, in each form that a server might echo. */
export function secretsOfHeaders(lines: readonly string[]): string[] {
  return lines
    .filter((line) => !ORDINARY_HEADER.test(line))
    .flatMap((line) => {
      const value = line.slice(line.indexOf(":") + 1).trim();
      const credential = value.replace(/^[a-z-]+ +/i, "");
      const parameters = [...credential.matchAll(/=\s*"?([^\s",;=]+)/g)].map(([, parameter]) => parameter!);
      const login = /^basic +(?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i.test(value) ? atob(credential) : "";
      const forms = [credential, encodeURIComponent(credential.toWellFormed()), credential.replaceAll("/", "\\/")];
      return [...forms, ...parameters, login, login.slice(login.indexOf(":") + 1)].filter(Boolean);
    });
}
