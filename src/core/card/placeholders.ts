// What a template leaves in a card when nobody fills it in.

/** As shells, Spring, Helm, Jinja, ERB and Windows write a variable, and as samples ask for a value. */
const VARIABLE =
  /\$\{[^{}]{1,80}\}|\{\{[^{}]{1,80}\}\}|<%=?[^<>]{1,80}%>|%[A-Z][A-Z_]{2,60}%|\$[A-Z]{2,30}_[A-Z_]{2,60}|\b(?:YOUR|INSERT|REPLACE)_[A-Z_]{2,60}|\b(?:CHANGE_?ME|__[A-Z][A-Z_]{2,60}__)\b/;
/** These also stand in prose and in code, so they count only as the whole value. */
const WHOLE_VARIABLE = /^(?:\{[\w.]{2,60}\}|<[\w .-]{2,60}>|\$[A-Z_]{2,60}|@\w{1,30}\.[\w.]{1,60}@)$/;

export const variableIn = (text: string): string | undefined => (VARIABLE.exec(text) ?? WHOLE_VARIABLE.exec(text))?.[0];

const HOST = /^(?:[a-z]+:\/\/)?(?:[^/@]{0,200}@)?([^/:?#]{1,253})/i;
/** A variable's name, such as PROJECT_ID. No real host is written so, as a URL's parser would show by lowering it. */
const NAME_IN_CAPITALS = /(?:^|[.-])[A-Z]+(?:_[A-Z]+)+(?:$|[.-])|^(?:HOST|HOSTNAME|DOMAIN|TODO|TBD)$|^YOUR/;
const REQUEST_TO_FILL = /^(?:your|insert|replace)_|[_-]here$|^(?:change[_-]?me|replace[_-]?me|placeholder)(?:$|\.)/i;

/** The host of an address as it is written, when it only stands for one. */
export function unfilledHostIn(address: string): string | undefined {
  const host = HOST.exec(address)?.[1];
  return host && (NAME_IN_CAPITALS.test(host) || REQUEST_TO_FILL.test(host)) ? host : undefined;
}
