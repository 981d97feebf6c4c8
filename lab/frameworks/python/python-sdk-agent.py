from uuid import uuid4

from a2a.server.agent_execution import AgentExecutor
from a2a.types import AgentCard, Message, Part, Role

import stubs


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        answer = Message(message_id=str(uuid4()), role=Role.ROLE_AGENT, parts=[Part(text=stubs.ANSWER)])
        await event_queue.enqueue_event(answer)

    async def cancel(self, context, event_queue):
        pass


executor = Executor()
card = AgentCard(
    name="Tides",
    description=stubs.DESCRIPTION,
    version="1.0.0",
    supported_interfaces=[{"url": stubs.OWN_URL, "protocol_binding": "JSONRPC"}],
    capabilities={"streaming": True},
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    skills=[{"id": "tide", "name": "High tide", "description": "Gives a harbour's next high tide.", "tags": ["tides"]}],
)

# The lines that make the server:
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from starlette.applications import Starlette

handler = DefaultRequestHandler(executor, InMemoryTaskStore(), card)
app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])
# End of those lines.

stubs.listen(app)
