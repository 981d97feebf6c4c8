from google.adk.models import BaseLlm, LlmResponse
from google.genai.types import Content, Part


class FixedModel(BaseLlm):
    """Stands in for a real model, so that the example needs no key."""

    async def generate_content_async(self, llm_request, stream=False):
        yield LlmResponse(content=Content(role="model", parts=[Part(text="High water is at 12:04.")]))
