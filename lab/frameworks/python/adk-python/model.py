from google.adk.models import BaseLlm, LlmResponse
from google.genai.types import Content, Part

import stubs


class StubModel(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        yield LlmResponse(content=Content(role="model", parts=[Part(text=stubs.ANSWER)]))
