// Runs a snippet against a real agent, which stands behind a gate that demands the sign-in of its card.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { cardIn } from "../../src/core/card/card.ts";
import { snippetFor } from "../../src/inspect/snippet/snippet.ts";
import { ANSWER, startAgent } from "./agents.ts";
import { onLoopback } from "./mock.ts";
import { CLIENT, startTokenServer, TOKEN } from "./token-server.ts";

const KEY = `k'e"y$(exit 9)`;
const ENVIRONMENT = {
  A2A_API_KEY: KEY,
  A2A_TOKEN: TOKEN,
  A2A_USERNAME: "pilot",
  A2A_PASSWORD: KEY,
  A2A_CLIENT_ID: CLIENT.id,
  A2A_CLIENT_SECRET: CLIENT.secret,
};

const HOSTILE = `It's "high" $(exit 9) \`exit 9\` \${x} {y} %s \\n \\\n${"'".repeat(3)}\n"""\r\nEOF\n*/ \u2028\u202e\u001b[2J \u{e0001}🌊`;
const HOSTILE_WORD = `a'b"$(exit)\`x\`\\`;

const hasToken = ({ headers }) => headers.authorization === `Bearer ${TOKEN}`;
const apiKey = (location, name) => () => [
  { apiKeySecurityScheme: { location, name } },
  { type: "apiKey", in: location, name },
];
const http = (scheme) => () => [{ httpAuthSecurityScheme: { scheme } }, { type: "http", scheme }];

/** Each gives its scheme in 1.0 and in 0.3. */
const SIGN_INS = {
  open: { admits: () => true },
  "API key": { schemes: apiKey("header", "X-Key'$`"), admits: ({ headers }) => headers["x-key'$`"] === KEY },
  "client credentials": {
    schemes(tokenUrl, scope) {
      const flows = { clientCredentials: { tokenUrl, scopes: { [scope]: "Read" } } };
      return [{ oauth2SecurityScheme: { flows } }, { type: "oauth2", flows }];
    },
    admits: hasToken,
  },
  "key in the query": {
    schemes: apiKey("query", HOSTILE_WORD),
    admits: ({ query }) => query.get(HOSTILE_WORD) === KEY,
  },
  cookie: { schemes: apiKey("cookie", "pass"), admits: ({ headers }) => headers.cookie === `pass=${KEY}` },
  bearer: { schemes: http("Bearer"), admits: hasToken },
  basic: { schemes: http("Basic"), admits: ({ headers }) => headers.authorization === `Basic ${btoa(`pilot:${KEY}`)}` },
};

export const FIRST_CALLS = [
  ...["1.0", "0.3"].flatMap((version) =>
    ["JSONRPC", "HTTP+JSON"].flatMap((binding) => [
      ...["open", "API key", "client credentials"].map((signIn) => ({ version, binding, signIn })),
      { version, binding, signIn: "client credentials", isHostile: true, streaming: true },
    ]),
  ),
  ...["key in the query", "cookie", "bearer", "basic"].map((signIn) => ({
    version: "1.0",
    binding: "JSONRPC",
    signIn,
  })),
];

function cardFor({ version, binding, signIn, isHostile }, agent, url, tokenUrl) {
  const words = isHostile ? HOSTILE : "When is high water?";
  const scope = isHostile ? HOSTILE_WORD : "tides.read";
  const tenant = isHostile ? "north'$(exit)" : undefined;
  const extensions = isHostile ? [{ uri: `https://example.com/${HOSTILE_WORD}`, required: true }] : [];
  const [scheme, legacyScheme] = SIGN_INS[signIn].schemes?.(tokenUrl, scope) ?? [];
  const scopes = signIn === "client credentials" ? [scope] : [];
  const card = {
    ...agent.card,
    name: words,
    description: words,
    skills: [{ id: words, name: words, description: words, tags: [words], examples: [words] }],
    capabilities: { ...agent.card.capabilities, extensions },
    ...(version === "1.0"
      ? {
          supportedInterfaces: [{ url, protocolBinding: binding, protocolVersion: version, tenant }],
          ...(scheme && {
            securitySchemes: { way: scheme },
            securityRequirements: [{ schemes: { way: { list: scopes } } }],
          }),
        }
      : {
          url,
          preferredTransport: binding,
          additionalInterfaces: [],
          ...(scheme && { securitySchemes: { way: legacyScheme }, security: [{ way: scopes }] }),
        }),
  };
  return { card, words, scopes, tenant: version === "1.0" ? tenant : undefined, extension: extensions[0]?.uri };
}

async function startGate(agent, admits) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, agent.url);
    const call = { pathname, query, headers: request.headers, body: await text(request) };
    calls.push(call);
    if (!admits(call)) return response.writeHead(401).end();
    const { "content-length": _length, ...headers } = call.headers;
    const reply = await fetch(agent.url + pathname, { method: "POST", headers, body: call.body });
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") }).end(await reply.text());
  });
  return { ...(await onLoopback(server)), calls };
}

/** `command` runs a program from its standard input. */
export async function assertFirstCall(firstCall, language, [command, ...args]) {
  const { version, binding, signIn, streaming } = firstCall;
  const agent = await startAgent({ version, flags: { streaming } });
  const [gate, tokens] = [await startGate(agent, SIGN_INS[signIn].admits), await startTokenServer()];
  try {
    const url = `${gate.url}/${binding === "JSONRPC" ? "rpc" : "rest"}`;
    const { card, words, scopes, tenant, extension } = cardFor(firstCall, agent, url, `${tokens.url}/token`);
    const program = snippetFor(cardIn(JSON.stringify(card)), language);
    assert.doesNotMatch(program, /[^\P{C}\n]/u);

    const child = spawn(command, args, { env: { PATH: process.env.PATH, ...ENVIRONMENT } });
    child.stdin.end(program);
    const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    assert.equal(code, 0, `${JSON.stringify(firstCall)}\n${errors}`);
    assert.ok(output.includes(ANSWER), output);

    assert.equal(gate.calls.length, 1);
    const [{ pathname, headers, body }] = gate.calls;
    const { params, method } = JSON.parse(body);
    const { message, request = message } = params ?? JSON.parse(body);
    assert.equal((request.parts ?? request.content)[0].text, words);
    assert.equal(/stream/i.test(method ?? pathname), Boolean(streaming));
    assert.equal(headers[version === "1.0" ? "a2a-extensions" : "x-a2a-extensions"], extension);
    if (tenant) assert.equal(params?.tenant ?? decodeURIComponent(pathname.split("/")[2]), tenant);
    assert.deepEqual(
      tokens.forms.map(({ scope }) => scope),
      scopes,
    );
  } finally {
    await Promise.all([agent, gate, tokens].map((server) => server.close()));
  }
}
