import { added, diff } from "./diff.ts";
import { fixedErrorCodes, type Framework } from "./framework.ts";
import { firstSkillOf, hasPath, isListOf } from "./marks.ts";

const IN_HTTP_APP =
  "The code goes in the file that `http.app` names in langgraph.json. If you have none, name one with an empty Starlette app.";

/** A route of the user's own would skip LangGraph's sign-in, so middleware edits the card that LangGraph serves. */
const editingCard = (name: string, edit: string) => (): string =>
  diff(
    added(`import json
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.responses import JSONResponse`),
    ` app = Starlette(…)
${added(`
async def ${name}(request, call_next):
    response = await call_next(request)
    if response.status_code != 200 or not request.url.path.endswith("agent-card.json"):
        return response
    card = json.loads(b"".join([chunk async for chunk in response.body_iterator]))
    ${edit}
    del response.headers["content-length"]
    return JSONResponse(card, headers=response.headers)

app.add_middleware(BaseHTTPMiddleware, dispatch=${name})`)}`,
  );

/**
 * Its address ends in `/a2a/` and a UUID, and it has an extension of langchain.com or a skill tagged `assistant` and
 * `langgraph`.
 */
export const LANGGRAPH: Framework = {
  id: "langgraph",
  name: "LangGraph",
  release: "langgraph-api 0.16.7",
  language: "python",
  recognises: (card) =>
    hasPath(card, /\/a2a\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/) &&
    (isListOf(firstSkillOf(card).at("tags"), "assistant", "langgraph") ||
      card.extensions.some((extension) => extension.at("uri").text?.startsWith("https://langchain.com/a2a/"))),
  speaks: ["1.0", "0.3"],
  otherVersion: {
    versions: ["0.3"],
    remedy: `The server speaks 0.3 too, but LangGraph does not say so. Add that to its card. ${IN_HTTP_APP}`,
    code: editingCard(
      "list_both_versions",
      `card |= {"protocolVersion": "0.3.0", "preferredTransport": "JSONRPC"}
    card["supportedInterfaces"].append(card["supportedInterfaces"][0] | {"protocolVersion": "0.3"})`,
    ),
  },
  knownFaults: [
    {
      faults: ["reply-flaw:unwrapped", "test-message:unwrapped"],
      remedy: `LangGraph has no setting that mends its 1.0 stream. Have its card say \`streaming: false\`, so that clients use the plain call. ${IN_HTTP_APP}`,
      code: editingCard("without_streaming", 'card["capabilities"]["streaming"] = False'),
    },
    { faults: ["client-discovery"], remedy: "Set `DEFAULT_A2A_ASSISTANT_ID` in the server's environment." },
    { faults: ["vague-description"], remedy: "Give the graph a `description` in langgraph.json." },
    fixedErrorCodes("LangGraph"),
  ],
};
