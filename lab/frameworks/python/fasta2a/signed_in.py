from fasta2a.pydantic_ai import agent_to_a2a
from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel
from starlette.middleware import Middleware
from starlette.routing import Router

import stubs

tides = Agent(TestModel(custom_output_text=stubs.ANSWER))

app = agent_to_a2a(
    tides,
    url=f"{stubs.OWN_URL}{stubs.PREFIX}/",
    skills=[],
    middleware=[Middleware(stubs.SignIn)],
)
app.security_schemes = stubs.SIGN_IN_FIELDS["security_schemes"]
app.security_requirements = stubs.SIGN_IN_FIELDS["security_requirements"]
app.mount(stubs.PREFIX, Router(app.routes[:]))
