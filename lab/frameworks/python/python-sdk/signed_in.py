from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface
from starlette.applications import Starlette

import stubs
from model import Executor

base = stubs.OWN_URL + stubs.PREFIX
public_card = AgentCard(
    **stubs.CARD_FIELDS,
    **stubs.SIGN_IN_FIELDS,
    supported_interfaces=[
        AgentInterface(url=f"{base}/rpc", protocol_binding="JSONRPC", protocol_version="1.0"),
        AgentInterface(url=f"{base}/rest", protocol_binding="HTTP+JSON", protocol_version="1.0"),
    ],
)
request_handler = DefaultRequestHandler(Executor(), InMemoryTaskStore(), public_card)
routes = create_agent_card_routes(
    public_card,
    card_url=f"{stubs.PREFIX}/.well-known/agent-card.json",
)
routes += create_jsonrpc_routes(
    request_handler,
    enable_v0_3_compat=False,
    rpc_url=f"{stubs.PREFIX}/rpc",
)
routes += create_rest_routes(
    request_handler,
    path_prefix=f"{stubs.PREFIX}/rest",
)
app = stubs.SignIn(Starlette(routes=routes))
