from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface
from starlette.applications import Starlette

import stubs
from model import Executor

card = AgentCard(
    **stubs.CARD_FIELDS,
    supported_interfaces=[
        AgentInterface(
            url=stubs.OWN_URL,
            protocol_binding="JSONRPC",
        ),
    ],
)
handler = DefaultRequestHandler(Executor(), InMemoryTaskStore(), card)
app = Starlette(
    routes=[
        *create_agent_card_routes(
            card,
        ),
        *create_jsonrpc_routes(
            handler,
            "/",
        ),
    ]
)
