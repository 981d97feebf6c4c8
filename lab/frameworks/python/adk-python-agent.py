from google.adk.agents import Agent
from google.adk.models import BaseLlm, LlmResponse
from google.genai.types import Content, Part

import stubs


class StubModel(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        yield LlmResponse(content=Content(role="model", parts=[Part(text=stubs.ANSWER)]))


agent = Agent(name="tides", description=stubs.DESCRIPTION, model=StubModel(model="stub"), tools=[stubs.high_tide])

# The lines that make the server:
from google.adk.a2a.utils.agent_to_a2a import to_a2a

app = to_a2a(agent, host=stubs.HOST, port=stubs.PORT)
# End of those lines.

stubs.listen(app)
