from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel

import stubs

agent = Agent(TestModel(custom_output_text=stubs.ANSWER))

# The lines that make the server:
from fasta2a.pydantic_ai import agent_to_a2a

app = agent_to_a2a(agent, url=stubs.OWN_URL)
# End of those lines.

stubs.listen(app)
