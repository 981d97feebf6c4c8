from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent

import stubs
from model import StubModel

agent = Agent(name="tides", description=stubs.DESCRIPTION, model=StubModel(model="stub"), tools=[stubs.high_tide])

app = to_a2a(
    agent,
    host=stubs.HOST,
    port=stubs.PORT,
)
