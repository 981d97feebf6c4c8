from a2a.types import SecurityScheme
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent

import stubs
from model import StubModel

root_agent = Agent(
    name="tides",
    description=stubs.DESCRIPTION,
    instruction=stubs.INSTRUCTIONS,
    model=StubModel(model="stub"),
    tools=[stubs.high_tide],
)

a2a_app = to_a2a(
    root_agent,
    protocol="http",
    host=stubs.HOST,
    port=stubs.PORT,
    rpc_path=stubs.PREFIX,
    security_schemes={"bearer": SecurityScheme(http_auth_security_scheme={"scheme": "Bearer"})},
    default_skill_security=[{"bearer": []}],
)
app = stubs.SignIn(a2a_app)
