// What a template leaves in a card when nobody fills it in.

/** As shells, Spring, Helm, Jinja, ERB and Windows write a variable, and as samples ask for a value. */
const VARIABLE =
  /\$\{[^{}]{1,80}\}|\{\{[^{}]{1,80}\}\}|<%=?[^<>]{1,80}%>|%[A-Z][A-Z_]{2,60}%|\$[A-Z]{2,30}_[A-Z_]{2,60}|\b(?:YOUR|INSERT|REPLACE)_[A-Z_]{2,60}|\b(?:CHANGE_?ME|__[A-Z][A-Z_]{2,60}__)\b/;
/** These also stand in prose and in code, so they count only as the whole value. */
const WHOLE_VARIABLE = /^(?:\{[\w.]{2,60}\}|<[\w .-]{2,60}>|\$[A-Z_]{2,60}|@\w{1,30}\.[\w.]{1,60}@)$/;

export const variableIn = (text: string): string | undefined => (VARIABLE.exec(text) ?? WHOLE_VARIABLE.exec(text))?.[0];

const HOST_AND_PATH = /^(?:[a-z]+:\/\/)?(?:[^/@]{0,200}@)?([^/:?#]{1,253})[^/?#]*([^?#]{0,2000})/i;
/** What an address is made of, in the words of templates. */
const PART =
  /^(?:app|agent|api|(?:sub)?dom[aií]\w*|host\w*|serv\w+|site|name|id|ur[li]|endpoint|company|org\w*|team|project|deployment|instance|region|function|worker|space|user\w*|tenant|ip)$/;
const YOUR = /^(?:your|insert|replace|deine?|ihre?|votre|ton|tu|su|seu|sua|jouw)$/;

/** Whether a label or a segment asks the reader for a value, as your-app-name does and your-fitness-coach does not. */
function asksToBeFilled(text: string): boolean {
  const lower = text.toLowerCase();
  if (/[_-]here$|^(?:change|replace)[_-]?me$|^(?:placeholder|x{3,}(?:-x+)*)$/.test(lower)) return true;
  const [first = "", ...rest] = lower.replace(/^your(?=[a-z])/, "your-").split(/[_-]/);
  return YOUR.test(first) && (rest.some((word) => PART.test(word)) || /^YOUR|^your_/.test(text));
}

/**
 * Hosts are written in lower case, so capitals mark the part to fill in, whatever its words: YOUR-SERVICE, PROJECT_ID.
 * A single word may be an acronym or a computer's name, so it counts only below a public domain.
 */
function standsInCapitals(label: string, host: string): boolean {
  if (/^(?:HOST|HOSTNAME|DOMAIN|TODO|TBD|__\w+__)$|(?:^|-)[A-Z]+(?:_[A-Z]+)+(?:$|-)/.test(label)) return true;
  if (!/[a-z]/.test(host) || /\.(?:local|lan|example\.[a-z]+)$/i.test(host)) return false;
  return (
    /(?:^|-)[A-Z]+-[A-Z]+(?:$|-)/.test(label) ||
    (/^[A-Z]{4,}$/.test(label) && host.split(".").slice(0, -2).includes(label))
  );
}

/** The host of an address as it is written, when it only stands for one. */
export function unfilledHostIn(address: string): string | undefined {
  const host = HOST_AND_PATH.exec(address)?.[1];
  // Hetzner names its customers' machines under your-server.de.
  if (host?.endsWith(".your-server.de")) return undefined;
  return host === "x.x.x.x" || host?.split(".").some((label) => asksToBeFilled(label) || standsInCapitals(label, host))
    ? host
    : undefined;
}

/** Paths do have capitals, so a segment counts only as a route's parameter or as a variable for an id or a name. */
const PATH_VARIABLE = /^(?::[a-z]\w*|\[[\w -]+\]|[A-Z]+(?:[_-][A-Z]+)*[_-](?:ID|NAME|PATH|KEY))$/;

export function unfilledSegmentIn(address: string): string | undefined {
  const segments = HOST_AND_PATH.exec(address)?.[2]?.split("/");
  return segments?.find((segment) => PATH_VARIABLE.test(segment) || asksToBeFilled(segment));
}
