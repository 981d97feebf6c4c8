from ag2 import Agent
from ag2.a2a import A2AServer, build_card
from ag2.a2a.security import bearer_scheme, require
from ag2.testing import TestConfig

import stubs

tides = Agent("tides", prompt=stubs.INSTRUCTIONS, config=TestConfig(stubs.ANSWER))
url = stubs.OWN_URL + stubs.PREFIX

tides_server = A2AServer(
    tides,
    validate_input_modes=True,
)
app = tides_server.build_jsonrpc(
    url=url,
    card=build_card(tides, url=url, security=[require(bearer_scheme(name="bearer"))]),
    rpc_url=stubs.PREFIX,
    card_url=f"{stubs.PREFIX}/.well-known/agent-card.json",
)
app.add_middleware(stubs.SignIn)
