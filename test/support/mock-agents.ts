// Hand-written agents, sound ones and ones with a fault that real agents have. The SDKs cannot be made to err like this.
import { json as readJson } from "node:stream/consumers";
import { BEARER, oauth, requiring, serving } from "../../src/core/rules/samples.ts";
import { CARD, CARD_0_3 } from "./cards.ts";
import { json, redirect, reply, startMock } from "./mock.ts";

export const TOKEN = "tide-token";
export const EXTENSION = "https://tides.example.com/extensions/metres";
export const WORDS = "Low water is at six.";

export const MESSAGE = { message: { messageId: "m", role: "ROLE_AGENT", parts: [{ text: WORDS }] } };
export const MESSAGE_0_3 = { kind: "message", messageId: "m", role: "agent", parts: [{ kind: "text", text: WORDS }] };

export const error = (code, message = "No") => ({ error: { code, message } });

/** `answer` maps a method to the members of the reply, or to a handler that also gets the request's id. */
export const jsonRpc =
  (answer, status = 200) =>
  async (request, response) => {
    if (request.method !== "POST") return reply(405)(request, response);
    const { id = null, method } = await readJson(request).catch(() => ({}));
    const members = answer(method) ?? error(-32601);
    if (typeof members === "function") return members(request, response, id);
    json({ jsonrpc: "2.0", id, ...members }, {}, status)(request, response);
  };

export const rpc = (changes) =>
  jsonRpc(
    (method) =>
      ({
        GetTask: error(-32001),
        SubscribeToTask: error(-32004),
        ListTaskPushNotificationConfigs: error(-32003),
        GetExtendedAgentCard: error(-32004),
        SendMessage: { result: MESSAGE },
        ...changes,
      })[method],
  );

export const rpc03 = (changes) =>
  jsonRpc((method) => ({ "tasks/get": error(-32001), "message/send": { result: MESSAGE_0_3 }, ...changes })[method]);

export const restError = (code, reason) => json({ error: { code, message: reason, details: [{ reason }] } }, {}, code);

export function rest(root, pushList = restError(400, "PUSH_NOTIFICATION_NOT_SUPPORTED")) {
  const routes = Object.entries({
    "message:send": json(MESSAGE),
    "tasks/[^/:]+": restError(404, "TASK_NOT_FOUND"),
    "tasks/[^/:]+/pushNotificationConfigs": pushList,
    "(tasks/[^/:]+:subscribe|extendedAgentCard)": restError(400, "UNSUPPORTED_OPERATION"),
  });
  return (request, response) =>
    (routes.find(([path]) => new RegExp(`^${root}/${path}$`).test(request.url))?.[1] ?? reply(404))(request, response);
}

export const demanding = (header, value, allowed, refused) => (request, response) =>
  (request.headers[header]?.includes(value) ? allowed : refused)(request, response);

export const guarded = (handler, challenge = 'Bearer realm="tides, Basic", error="invalid_token"') =>
  demanding("authorization", TOKEN, handler, reply(401, "", { "www-authenticate": challenge }));

export const current = (fields, differences) => (url) => ({
  ...CARD,
  ...serving({ url: `${url}/a2a`, ...differences }),
  ...fields,
});
export const legacy = (url) => ({ ...CARD_0_3, url: `${url}/a2a` });
export const overRest = (fields) => current(fields, { protocolBinding: "HTTP+JSON" });
const withTokenAddress = (url) =>
  current(requiring(oauth({ clientCredentials: { tokenUrl: `${url}/token`, scopes: { read: "Read" } } }), ["read"]))(
    url,
  );
const withOpenId = (url) =>
  current(requiring({ openIdConnectSecurityScheme: { openIdConnectUrl: `${url}/openid` } }))(url);

export const API_KEY = { apiKeySecurityScheme: { location: "header", name: "X-Key" } };
const REQUIRED_EXTENSION = { capabilities: { extensions: [{ uri: EXTENSION, required: true }] } };
const EXTENDED = { capabilities: { extendedAgentCard: true }, ...requiring(BEARER) };
export const STREAMS = { capabilities: { streaming: true } };
const speakingBoth = demanding("a2a-version", "1.0", rpc(), rpc03());
const missingTaskAsText = (request, response) =>
  (/^\/a2a\/tasks\/[^/:]+$/.test(request.url) ? json("Task 'x' not found.", {}, 404) : rest("/a2a"))(request, response);
const pong = (method) => (method === "ping" ? { result: {} } : undefined);
const postOnly = (request, response) => reply(request.method === "POST" ? 400 : 404)(request, response);

/**
 * `card` gets the mock's address, `agent` answers every path that `routes` does not, and `isSignedIn` gives callers the token.
 * `finds` is the one error or warning of a live check, and what it says.
 */
export const MOCK_AGENTS = {
  "speaks 1.0": { card: current(), agent: rpc() },
  "speaks 0.3": { card: legacy, agent: rpc03() },
  "speaks HTTP+JSON": { card: overRest(), agent: rest("/a2a") },
  "gives 0.3 callers -32603 for a missing task, as Python does": {
    card: legacy,
    agent: rpc03({ "tasks/get": error(-32603, "Task not found") }),
  },
  "has an empty push list": {
    card: overRest({ capabilities: { pushNotifications: true } }),
    agent: rest("/a2a", json({})),
  },
  "requires an extension": {
    card: current(REQUIRED_EXTENSION),
    agent: demanding(
      "a2a-extensions",
      EXTENSION,
      rpc(),
      jsonRpc(() => error(-32008)),
    ),
  },
  "requires a token": { card: current(requiring(BEARER)), agent: guarded(rpc()), isSignedIn: true },
  "has a token address that knows only POST": {
    card: withTokenAddress,
    agent: guarded(rpc()),
    routes: { "/token": postOnly },
    isSignedIn: true,
  },
  "has an OpenID configuration": {
    card: withOpenId,
    agent: guarded(rpc()),
    routes: { "/openid": json({ issuer: "tides", token_endpoint: "https://tides.example.com/token" }) },
    isSignedIn: true,
  },

  "knows only the method that gets one push configuration, as .NET does": {
    card: current({ capabilities: { pushNotifications: true } }),
    agent: rpc({ ListTaskPushNotificationConfigs: error(-32601), GetTaskPushNotificationConfig: error(-32001) }),
  },
  "lists 1.0 and speaks 0.3 too": { card: (url) => current({ url: `${url}/a2a` })(url), agent: speakingBoth },
  "lists 0.3 and speaks 1.0 too": { card: current({}, { protocolVersion: "0.3" }), agent: speakingBoth },

  "says 0.3 and speaks 1.0": { card: legacy, agent: rpc(), finds: ["error live-interface", /A2A 0\.3/] },
  "says 1.0 and speaks 0.3": { card: current(), agent: rpc03(), finds: ["error live-interface", /A2A 1\.0/] },
  "names the wrong binding": {
    card: overRest(),
    agent: reply(404),
    routes: { "/a2a": rpc() },
    finds: ["error live-interface", /404/],
  },
  "lives under /v1": { card: overRest(), agent: rest("/a2a/v1"), finds: ["error live-interface", /404/] },
  "resets every connection": {
    card: current(),
    agent: ({ socket }) => socket.resetAndDestroy(),
    finds: ["error live-interface", /twice/],
  },
  "is a health check": {
    card: current(),
    agent: json({ status: "up" }),
    finds: ["error live-interface", /a JSON object with "status"/],
  },
  "is an MCP server": { card: current(), agent: jsonRpc(pong), finds: ["error live-interface", /MCP server/] },
  "is an MCP server with sessions": {
    card: legacy,
    agent: jsonRpc(() => error(-32000, "Bad Request: No valid session ID provided"), 400),
    finds: ["error live-interface", /MCP server/],
  },
  "claims streaming": {
    card: current({ capabilities: { streaming: true } }),
    agent: rpc(),
    finds: ["error live-capability", /refuses/],
  },
  "fails every call": {
    card: current(),
    agent: jsonRpc(() => error(-32603, "No database"), 500),
    finds: ["error live-interface", /HTTP 500, error -32603 "No database"/],
  },
  "answers every call alike": {
    card: current(),
    agent: jsonRpc(() => ({ result: {} })),
    finds: ["warning live-unconfirmed", /not a task/],
  },
  "requires an extension in secret": {
    card: current(),
    agent: jsonRpc(() => error(-32008)),
    finds: ["error live-interface", /extension/],
  },
  "requires a token in secret": {
    card: current(),
    agent: guarded(rpc()),
    finds: ["error undeclared-sign-in", /challenge for Bearer\)/],
  },
  "redirects with 301": {
    card: current(),
    agent: rpc(),
    routes: { "/a2a": redirect("/a2a/", 301) },
    finds: ["error live-interface", /redirect to http:\S+\/a2a\/, which turns/],
  },
  "redirects with 307": {
    card: current(),
    agent: rpc(),
    routes: { "/a2a": redirect("/a2a/", 307) },
    finds: ["warning endpoint-redirect", /\/a2a\/"/],
  },
  "redirects each HTTP+JSON path": {
    card: overRest(),
    agent: (request, response) =>
      (request.url.startsWith("/a2a") ? redirect(request.url.replace("/a2a", "/moved"), 308) : rest("/moved"))(
        request,
        response,
      ),
    finds: ["warning endpoint-redirect", /\/moved"/],
  },
  "refuses with the wrong code": {
    card: current(),
    agent: rpc({ SubscribeToTask: error(-32601) }),
    finds: ["warning refusal-code", /-32601.*-32004/],
  },
  "tells of a missing task in a bare string, as .NET does": {
    card: overRest(),
    agent: missingTaskAsText,
    finds: ["warning refusal-code", /not found.*-32001/],
  },
  "fails the streaming call": {
    card: current(STREAMS),
    agent: rpc({ SubscribeToTask: error(-32603, "Streaming is not supported") }),
    finds: ["warning capability-unconfirmed", /streaming.*not supported/],
  },
  "demands a token with a 500": {
    card: current(),
    agent: jsonRpc(() => error(-32603, "Missing or invalid Authorization: Bearer credential"), 500),
    finds: ["error undeclared-sign-in", /demands sign-in/],
  },
  "lets anyone in": {
    card: current(requiring(BEARER)),
    agent: rpc(),
    finds: ["warning security-not-enforced", /bearer token/],
  },
  "ignores the token that it is given": {
    card: current(requiring(BEARER)),
    agent: rpc(),
    isSignedIn: true,
    finds: ["warning security-not-enforced", /no credentials/],
  },
  "leaves its extended card unguarded": {
    card: overRest(EXTENDED),
    agent: guarded(rest("/a2a")),
    routes: { "/a2a/extendedAgentCard": json(CARD) },
    finds: ["warning extended-card-exposed", /no credentials/],
  },
  "asks for another scheme": {
    card: current(requiring(API_KEY)),
    agent: guarded(rpc()),
    finds: ["error challenge-mismatch", /asks for Bearer/],
  },
  "has lost its token address": {
    card: withTokenAddress,
    agent: guarded(rpc()),
    routes: { "/token": reply(404) },
    finds: ["warning auth-endpoint-missing", /404/],
  },
  "has an OpenID address that fails": {
    card: withOpenId,
    agent: guarded(rpc()),
    routes: { "/openid": reply(500) },
    finds: ["warning auth-endpoint-missing", /500/],
  },
  "has an OpenID configuration with no endpoint": {
    card: withOpenId,
    agent: guarded(rpc()),
    routes: { "/openid": json({ issuer: "tides" }) },
    finds: ["warning auth-endpoint-missing", /token_endpoint/],
  },
  "has a web page for an OpenID address": {
    card: withOpenId,
    agent: guarded(rpc()),
    routes: { "/openid": reply(200, "<html>") },
    finds: ["warning auth-endpoint-missing", /issuer/],
  },
};

/** Their live check is clean: only a message shows the fault. */
export const MISANSWERING_AGENTS = {
  "answers in 0.3's shape": { card: current(), agent: rpc({ SendMessage: { result: MESSAGE_0_3 } }) },
  "answers under another id": { card: current(), agent: rpc({ SendMessage: { id: "other", result: MESSAGE } }) },
  "gives the message a 500": {
    card: current(),
    agent: rpc({ SendMessage: json({ detail: "Internal Server Error" }, {}, 500) }),
  },
  "fails the message": { card: current(), agent: rpc({ SendMessage: error(-32603) }) },
};

export async function startMockAgent({ card, agent, routes }) {
  const mock = await startMock({ "*": agent, ...routes });
  const served = card(mock.url);
  mock.routes["/.well-known/agent-card.json"] = json(served);
  return { ...mock, card: served };
}
