from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent

from fixed_model import FixedModel

agent = Agent(
    name="tides",
    description="Tells the time of high tide for a named harbour.",
    model=FixedModel(model="fixed"),
)

app = to_a2a(
    agent,
)
