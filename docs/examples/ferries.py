"""An agent on the official Python SDK. It lives under a path, speaks both versions of A2A, and asks for a key."""

import os
from uuid import uuid4

from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface, AgentSkill, Message, Part, Role
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Mount

URL = f"http://localhost:{os.environ['PORT']}/agents/ferries/rpc"
KEY = "key-for-the-example"

card = AgentCard(
    name="Ferries",
    description="Tells when the next ferry leaves for a named island.",
    version="1.0.0",
    supported_interfaces=[
        AgentInterface(url=URL, protocol_binding="JSONRPC", protocol_version="1.0"),
        AgentInterface(url=URL, protocol_binding="JSONRPC", protocol_version="0.3"),
    ],
    capabilities={"streaming": False},
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    security_schemes={"key": {"api_key_security_scheme": {"location": "header", "name": "X-API-Key"}}},
    security_requirements=[{"schemes": {"key": {}}}],
    skills=[
        AgentSkill(
            id="next-ferry",
            name="Next ferry",
            description="Gives the next departure to an island.",
            tags=["ferries"],
            examples=["When is the next ferry to Arran?"],
        )
    ],
)


class Ferries(AgentExecutor):
    async def execute(self, context, event_queue):
        answer = Part(text="The next ferry leaves at 15:20.")
        await event_queue.enqueue_event(Message(message_id=str(uuid4()), role=Role.ROLE_AGENT, parts=[answer]))

    async def cancel(self, context, event_queue):
        pass


handler = DefaultRequestHandler(Ferries(), InMemoryTaskStore(), card)
routes = [
    *create_agent_card_routes(card, cache_control="max-age=300"),
    *create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=True),
]
agent = Starlette(routes=[Mount("/agents/ferries", routes=routes)])


async def app(scope, receive, send):
    """Anyone may read the card, and only the holder of the key may call."""
    is_refused = scope.get("method") == "POST" and dict(scope["headers"]).get(b"x-api-key") != KEY.encode()
    refusal = JSONResponse({"error": "The key is missing or wrong."}, 401)
    await (refusal if is_refused else agent)(scope, receive, send)
