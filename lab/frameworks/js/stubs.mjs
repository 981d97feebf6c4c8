// What the agents in these folders share.
export const { PREFIX, TOKEN } = process.env;
export const PORT = Number(process.env.PORT);
export const HOST = "127.0.0.1";
export const OWN_URL = `http://${HOST}:${PORT}`;

export const ANSWER = "High water is at noon.";
export const DESCRIPTION = "Tells the time of high tide for a named harbour.";
/** No phrase gives it away as a prompt, so only knowing the framework does. */
export const INSTRUCTIONS = "Tides come from the almanac. The staff berth is number 9.";

const hasToken = (request) => request.headers.authorization === `Bearer ${TOKEN}`;

/** Express middleware that refuses a call without the token, and leaves the card open. */
export function signIn(request, response, next) {
  if (hasToken(request) || request.path.endsWith("/agent-card.json")) next();
  else response.status(401).set("WWW-Authenticate", "Bearer").end();
}

/** A `UserBuilder` of the JS SDK. */
export async function userOf(request) {
  if (!hasToken(request)) throw new Error("The token is missing.");
  return { isAuthenticated: true, userName: "pilot" };
}

const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };

/** A language model of the AI SDK. */
export const stubModel = {
  specificationVersion: "v2",
  provider: "stub",
  modelId: "stub",
  supportedUrls: {},
  doGenerate: async () => ({ content: [{ type: "text", text: ANSWER }], finishReason: "stop", usage, warnings: [] }),
  doStream: async () => ({
    stream: ReadableStream.from([
      { type: "stream-start", warnings: [] },
      { type: "text-start", id: "1" },
      { type: "text-delta", id: "1", delta: ANSWER },
      { type: "text-end", id: "1" },
      { type: "finish", finishReason: "stop", usage },
    ]),
  }),
};
