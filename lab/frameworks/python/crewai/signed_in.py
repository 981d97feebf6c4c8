from crewai import Agent
from crewai.a2a import A2AServerConfig
from crewai.tools import tool

import stubs
from model import StubModel, app_of

config = A2AServerConfig(
    url=f"{stubs.OWN_URL}{stubs.PREFIX}/",
    security_schemes={"bearer": {"type": "http", "scheme": "Bearer"}},
    security=[{"bearer": []}],
)
clerk = Agent(
    role="Tide Clerk",
    goal=stubs.DESCRIPTION,
    backstory=stubs.INSTRUCTIONS,
    llm=StubModel(model="stub"),
    tools=[tool("High tide")(stubs.high_tide)],
    a2a=config,
)
app = stubs.SignIn(app_of(clerk, stubs.PREFIX))
