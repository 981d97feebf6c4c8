from agno.agent import Agent
from agno.os import AgentOS

import stubs
from model import StubModel

agent = Agent(id="tides", name="tides", description=stubs.DESCRIPTION, model=StubModel(id="stub"), telemetry=False)

app = AgentOS(agents=[agent], a2a_interface=True, telemetry=False).get_app()
