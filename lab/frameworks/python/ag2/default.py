from ag2 import Agent
from ag2.a2a import A2AServer
from ag2.testing import TestConfig

import stubs

agent = Agent("tides", prompt=stubs.INSTRUCTIONS, config=TestConfig(stubs.ANSWER))

server = A2AServer(
    agent,
)
app = server.build_jsonrpc(
    url=stubs.OWN_URL,
)
