from crewai import Agent
from crewai.a2a import A2AServerConfig

import stubs
from model import StubModel, app_of

agent = Agent(
    role="Tide Clerk",
    goal=stubs.DESCRIPTION,
    backstory=stubs.INSTRUCTIONS,
    llm=StubModel(model="stub"),
    a2a=A2AServerConfig(
        version="1.0.0",
    ),
)
app = app_of(agent)
