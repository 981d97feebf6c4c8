from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface
from agent_framework.a2a import A2AExecutor
from starlette.applications import Starlette

import stubs
from model import agent

base = stubs.OWN_URL + stubs.PREFIX
public_card = AgentCard(
    **stubs.CARD_FIELDS,
    **stubs.SIGN_IN_FIELDS,
    supported_interfaces=[
        AgentInterface(url=f"{base}/rpc", protocol_binding="JSONRPC", protocol_version="1.0"),
    ],
)
executor = A2AExecutor(
    agent,
    stream=False,
)
request_handler = DefaultRequestHandler(executor, InMemoryTaskStore(), public_card)
routes = create_agent_card_routes(
    public_card,
    card_url=f"{stubs.PREFIX}/.well-known/agent-card.json",
)
routes += create_jsonrpc_routes(
    request_handler,
    enable_v0_3_compat=False,
    rpc_url=f"{stubs.PREFIX}/rpc",
)
app = stubs.SignIn(Starlette(routes=routes))
