from strands import Agent
from strands.multiagent.a2a import A2AServer

import stubs
from model import StubModel

tides_server = A2AServer(
    agent_factory=lambda context_id: Agent(StubModel(), name="tides", description=stubs.DESCRIPTION),
    http_url=stubs.OWN_URL + stubs.PREFIX,
    enable_a2a_compliant_streaming=True,
)
app = stubs.SignIn(tides_server.to_starlette_app())
