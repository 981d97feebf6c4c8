// What the server, the dev server and the static build each add to the page.

/** Monaco sets inline styles. Nothing may be evaluated, and nothing comes from another host. */
export function contentSecurityPolicy(connectTo: string): string {
  const sources = "script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:";
  return `default-src 'none'; ${sources}; worker-src 'self'; connect-src ${connectTo}; base-uri 'none'; form-action 'none'`;
}

/** Tells the page that it has a relay. Without this tag it fetches directly. */
export function withRelayTag(html: string, isPublic: boolean): string {
  return html.replace("</head>", `<meta name="cardlens-relay" content="${isPublic ? "public" : "local"}" /></head>`);
}
