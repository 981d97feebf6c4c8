from agno.agent import Agent
from agno.os import AgentOS
from agno.os.settings import AgnoAPISettings

import stubs
from model import StubModel

tides = Agent(id="tides", name="tides", description=stubs.DESCRIPTION, model=StubModel(id="stub"), telemetry=False)
settings = AgnoAPISettings(os_security_key=stubs.TOKEN)

agent_os = AgentOS(agents=[tides], a2a_interface=True, settings=settings, telemetry=False)
app = agent_os.get_app()
app.root_path = stubs.PREFIX
