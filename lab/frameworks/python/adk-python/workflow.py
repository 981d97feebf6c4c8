from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent, SequentialAgent

import stubs
from model import StubModel

step = Agent(
    name="tides", description="Looks up a tide.", instruction=stubs.INSTRUCTIONS, model=StubModel(model="stub")
)
# The direction mark is a fault that ADK is not known for, and so calls for the repaired card.
desk = SequentialAgent(name="desk", description=f"{stubs.DESCRIPTION}\u202e", sub_agents=[step])

app = to_a2a(
    desk,
    host=stubs.HOST,
    port=stubs.PORT,
)
