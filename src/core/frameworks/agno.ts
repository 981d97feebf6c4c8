import type { Card } from "../card/card.ts";
import { WELL_KNOWN } from "../agent/http.ts";
import { added, diff } from "./diff.ts";
import { cannotSpeak1, fixedErrorCodes, type Framework, type FrameworkRemedy } from "./framework.ts";
import { firstSkillOf, isListOf } from "./marks.ts";
import { literal, pathOf } from "./values.ts";

const OPERATION = /\/v1\/message:\w+$/;

/** The route and the rewritten path both stay behind the middleware with which AgentOS checks a caller. */
function withSavedCard(card: Card): string {
  // What comes before this is the app's root path, which is no part of a route.
  const path = pathOf(card)
    .replace(OPERATION, "")
    .replace(/.*(?=\/a2a\/)/, "");
  return diff(
    added(`import json
from pathlib import Path
from starlette.responses import JSONResponse
from starlette.routing import Route`),
    ` app = ….get_app()
${added(`saved_card = json.loads(Path("agent-card.json").read_bytes())
saved_card["url"] = ${literal(card.interfaces[0]?.url.text?.replace(OPERATION, ""), "YOUR_URL")}
saved_card["capabilities"]["streaming"] = False
app.router.routes.insert(0, Route(${literal(path + WELL_KNOWN, "YOUR_PATH")}, lambda _: JSONResponse(saved_card)))

@app.middleware("http")
async def to_plain_call(request, call_next):
    if request.scope["path"].endswith(${literal(path, "YOUR_PATH")}):
        request.scope["path"] += "/v1/message:send"
    return await call_next(request)`)}`,
  );
}

const servingSavedCard = (cause: string): FrameworkRemedy => ({
  remedy: `${cause} Serve the repaired card in place of Agno's, with an address that takes the plain call.`,
  savedCard: "save-repaired-card",
  code: withSavedCard,
});

/** Its skill is tagged `agno`, and has the examples `search` and `ok`. */
export const AGNO: Framework = {
  id: "agno",
  name: "Agno",
  release: "agno 3.1.10",
  language: "python",
  recognises(card) {
    const skill = firstSkillOf(card);
    return isListOf(skill.at("tags"), "agno") && isListOf(skill.at("examples"), "search", "ok");
  },
  speaks: ["0.3"],
  otherVersion: cannotSpeak1("Agno"),
  knownFaults: [
    {
      faults: ["endpoint-is-operation", "reply-flaw", "test-message:content-after-message"],
      ...servingSavedCard("Agno's address takes only streams, which Python clients cannot read."),
    },
    fixedErrorCodes("Agno"),
  ],
  ownCard: servingSavedCard("Agno has no option for its card."),
};
