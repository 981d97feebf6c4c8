from fasta2a.pydantic_ai import agent_to_a2a
from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel

import stubs

agent = Agent(TestModel(custom_output_text=stubs.ANSWER))

app = agent_to_a2a(
    agent,
    url=stubs.OWN_URL,
)
