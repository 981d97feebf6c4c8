from strands import Agent, tool
from strands.multiagent.a2a import A2AServer

import stubs
from model import StubModel


def make_agent(context_id):
    return Agent(StubModel(), name="tides", description=stubs.DESCRIPTION, tools=[tool(stubs.high_tide)])


server = A2AServer(
    agent_factory=make_agent,
    port=stubs.PORT,
)
app = server.to_starlette_app()
