// Runs a snippet against a real agent, which stands behind a gate that demands the sign-in of its card.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { cardIn } from "../../src/core/card/card.ts";
import { snippetFor } from "../../src/inspect/snippet/snippet.ts";
import { fetchCard } from "../../src/node/gather.ts";
import { prepareOptions } from "../../src/node/options.ts";
import { ANSWER, EXCUSE, startAgent } from "./agents.ts";
import { onLoopback } from "./mock.ts";
import { CLIENT, startTokenServer, TOKEN } from "./token-server.ts";

const KEY = `k'e"y$(exit 9)`;
const ENVIRONMENT = {
  A2A_API_KEY: KEY,
  A2A_API_KEY_2: KEY,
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

const WELL_KNOWN = "/.well-known/agent-card.json";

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

function cardFor({ version, binding, signIn, alsoSignIn, isOptional, isHostile, isGrpcFirst }, agent, url, tokenUrl) {
  const words = isHostile ? HOSTILE : "When is high water?";
  const scope = isHostile ? HOSTILE_WORD : "tides.read";
  const tenant = isHostile ? "north'$(exit)" : undefined;
  const extensions = isHostile ? [{ uri: `https://example.com/${HOSTILE_WORD}`, required: true }] : [];
  const scopes = signIn === "client credentials" ? [scope] : [];
  const ways = [signIn, alsoSignIn].flatMap((name) =>
    SIGN_INS[name]?.schemes ? [SIGN_INS[name].schemes(tokenUrl, scope)] : [],
  );
  const byName = (valueOf) => Object.fromEntries(ways.map((way, index) => [`way${index}`, valueOf(way)]));
  const anyone = isOptional ? [{}] : [];
  const grpc = isGrpcFirst ? agent.card.supportedInterfaces.slice(-1) : [];
  const card = {
    ...agent.card,
    name: words,
    description: words,
    skills: [{ id: words, name: words, description: words, tags: [words], examples: [words] }],
    capabilities: { ...agent.card.capabilities, extensions },
    ...(version === "1.0"
      ? {
          supportedInterfaces: [...grpc, { url, protocolBinding: binding, protocolVersion: version, tenant }],
          ...(ways.length > 0 && {
            securitySchemes: byName(([scheme]) => scheme),
            securityRequirements: [{ schemes: byName(() => ({ list: scopes })) }, ...anyone],
          }),
        }
      : {
          url,
          preferredTransport: binding,
          additionalInterfaces: [],
          ...(ways.length > 0 && {
            securitySchemes: byName(([, scheme]) => scheme),
            security: [byName(() => scopes), ...anyone],
          }),
        }),
  };
  return { card, words, scopes, tenant: version === "1.0" ? tenant : undefined, extension: extensions[0]?.uri };
}

/** It stands under `prefix`, and serves anyone the card that is then set as its `card`. */
async function startGate(agent, admits, prefix) {
  const gate = { calls: [], cardRequests: [], card: undefined };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, agent.url);
    const { method, headers } = request;
    if (pathname === prefix + WELL_KNOWN && gate.card) {
      gate.cardRequests.push(headers);
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(gate.card));
    }
    if (!pathname.startsWith(`${prefix}/r`)) return response.writeHead(404).end();
    const call = { pathname: pathname.slice(prefix.length), query, headers, body: await text(request) };
    gate.calls.push(call);
    if (!admits(call)) return response.writeHead(401).end();
    const { "content-length": _length, ...passed } = headers;
    const reply = await fetch(agent.url + call.pathname, { method, headers: passed, body: call.body || undefined });
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") }).end(await reply.text());
  });
  return Object.assign(gate, await onLoopback(server));
}

/** `command` runs a program from its standard input. */
async function runProgram(program, { command: [command, ...args], env, cwd }, credentials) {
  assert.doesNotMatch(program, /[^\P{C}\n]/u);
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env, ...credentials } });
  child.stdin.end(program);
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { output, errors, code };
}

async function programFor(address, caller) {
  const found = await fetchCard(address, await prepareOptions({}));
  return snippetFor(cardIn(found.text, { origin: found }), caller, { found });
}

function assertAnswer({ output, errors, code }, { printsEvents }) {
  assert.equal(code, 0, errors);
  if (printsEvents) assert.ok(output.includes(ANSWER), output);
  // CrewAI puts a space between the chunks of an answer.
  else assert.equal(output.replace("  ", " "), `${ANSWER}\n`);
}

/** For an agent that stands behind no gate. */
export async function assertAnswerFrom(agentOptions, caller, runtime) {
  const agent = await startAgent(agentOptions);
  try {
    assertAnswer(await runProgram(await programFor(agent.url, caller), runtime), runtime);
  } finally {
    await agent.close();
  }
}

/**
 * With a `prefix`, which may be empty, the card is fetched from there, and else it is given as a text that nobody serves.
 * `isCardElsewhere` serves it from another origin. `fails` is "sign-in" for a wrong token, or "task".
 * The runtime says how the program runs, and how its client departs from a bare SDK's one call.
 */
export async function assertFirstCall(firstCall, caller, runtime) {
  const {
    version,
    binding,
    signIn,
    alsoSignIn = "open",
    streaming,
    prefix,
    isCardElsewhere,
    inChunks,
    fails,
  } = firstCall;
  const behaviour = fails === "task" ? "fails late" : inChunks && "slow";
  const agent = await startAgent({ version, flags: { streaming }, behaviour });
  const admits = (call) => SIGN_INS[signIn].admits(call) && SIGN_INS[alsoSignIn].admits(call);
  const [gate, elsewhere] = [await startGate(agent, admits, prefix ?? ""), await startGate(agent, admits, "")];
  const tokens = await startTokenServer();
  try {
    const url = `${gate.url}${prefix ?? ""}/${binding === "JSONRPC" ? "rpc" : "rest"}`;
    const { card, words, scopes, tenant, extension } = cardFor(firstCall, agent, url, `${tokens.url}/token`);
    const host = isCardElsewhere ? elsewhere : gate;
    if (prefix !== undefined) host.card = card;
    const program = host.card
      ? await programFor(host.url + prefix, caller)
      : snippetFor(cardIn(JSON.stringify(card)), caller);
    // Those were Cardlens's own.
    gate.calls.length = host.cardRequests.length = 0;

    const run = await runProgram(program, runtime, {
      ...ENVIRONMENT,
      ...(fails === "sign-in" && { A2A_TOKEN: "stale" }),
    });
    if (fails) {
      assert.deepEqual([run.code, gate.calls.length > 0], [1, true]);
      return assert.match(run.errors, fails === "task" ? new RegExp(EXCUSE) : /(?<!line) 401\b|'401 /);
    }
    assertAnswer(run, runtime);
    if (firstCall.fetchesCard !== undefined) assert.equal(host.cardRequests.length > 0, firstCall.fetchesCard);

    assert.equal(gate.calls.length, runtime.readsTaskBack && inChunks && !streaming ? 2 : 1);
    const [{ pathname, headers, body }] = gate.calls;
    const { params, method } = JSON.parse(body);
    const { message, request = message } = params ?? JSON.parse(body);
    assert.equal((request.parts ?? request.content)[0].text, words);
    assert.equal(/stream/i.test(method ?? pathname), Boolean(streaming) && !runtime.callsPlainly);
    assert.equal(headers[version === "1.0" ? "a2a-extensions" : "x-a2a-extensions"], extension);
    if (tenant) assert.equal(params?.tenant ?? decodeURIComponent(pathname.split("/")[2]), tenant);
    assert.deepEqual(
      tokens.forms.map(({ scope }) => scope),
      scopes,
    );
  } finally {
    await Promise.all([agent, gate, elsewhere, tokens].map((server) => server.close()));
  }
}
