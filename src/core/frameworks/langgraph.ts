import { fixedErrorCodes, type Framework, SAVE_CARD } from "./framework.ts";
import { firstSkillOf, hasPath, isListOf } from "./marks.ts";

const routeTo = (card: string): string =>
  `app = Starlette(routes=[Route("/.well-known/agent-card.json", lambda _: ${card})])`;

const NAME_THE_APP = '# Save this as card.py, and add to langgraph.json: "http": { "app": "./card.py:app" }';

const WRITTEN_CARD = `${NAME_THE_APP}
# PUBLIC_URL is the address at which callers reach the server, and ASSISTANT_ID ends the address in its own card.
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

url = f"{PUBLIC_URL}/a2a/{ASSISTANT_ID}"
card = {
    "name": "Tides",
    "description": "Tells the time of high tide for a named harbour.",
    "version": "1.0.0",
    "supportedInterfaces": [{"url": url, "protocolBinding": "JSONRPC", "protocolVersion": v} for v in ("1.0", "0.3")],
    "url": url,
    "preferredTransport": "JSONRPC",
    "protocolVersion": "0.3.0",
    "capabilities": {"streaming": False},
    "defaultInputModes": ["text/plain"],
    "defaultOutputModes": ["text/plain"],
    "skills": [{"id": "tide", "name": "High tide", "description": "Gives a harbour's high tide.", "tags": ["tides"]}],
}
${routeTo("JSONResponse(card)")}`;

const SAVED_CARD = `${NAME_THE_APP}
from starlette.applications import Starlette
from starlette.responses import FileResponse
from starlette.routing import Route

${routeTo('FileResponse("agent-card.json")')}`;

export const LANGGRAPH: Framework = {
  id: "langgraph",
  name: "LangGraph",
  release: "langgraph-api 0.16.7",
  language: "python",
  marks:
    "Its address ends in `/a2a/` and a UUID, and it has an extension of langchain.com or a skill tagged `assistant` and `langgraph`.",
  recognises: (card) =>
    hasPath(card, /\/a2a\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/) &&
    (isListOf(firstSkillOf(card).at("tags"), "assistant", "langgraph") ||
      card.extensions.some((extension) => extension.at("uri").text?.startsWith("https://langchain.com/a2a/"))),
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["0.3"],
    remedy: "The server speaks 0.3 too, but LangGraph does not say so. Serve a card of your own that lists both.",
    code: WRITTEN_CARD,
  },
  knownFaults: [
    {
      faults: ["reply-flaw:unwrapped", "test-message:unwrapped"],
      remedy:
        "LangGraph has no setting that mends its 1.0 stream. Serve a card of your own with `streaming: false`, so that clients use the plain call.",
      code: WRITTEN_CARD,
    },
    {
      faults: ["client-discovery"],
      remedy: "Set `DEFAULT_A2A_ASSISTANT_ID` in the server's environment, or serve a card of your own.",
      code: WRITTEN_CARD,
    },
    { faults: ["vague-description"], remedy: "Give the graph a `description` in langgraph.json." },
    fixedErrorCodes("LangGraph"),
  ],
  ownCard: { remedy: `${SAVE_CARD}, and serve it from a route in \`http.app\`.`, code: SAVED_CARD },
};
