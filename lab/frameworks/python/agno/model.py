from agno.models.base import Model
from agno.models.response import ModelResponse

import stubs


class StubModel(Model):
    def invoke(self, *args, **kwargs):
        return ModelResponse(role="assistant", content=stubs.ANSWER)

    async def ainvoke(self, *args, **kwargs):
        return self.invoke()

    def invoke_stream(self, *args, **kwargs):
        for word in stubs.ANSWER.split(" "):
            yield ModelResponse(role="assistant", content=f"{word} ")

    async def ainvoke_stream(self, *args, **kwargs):
        for chunk in self.invoke_stream():
            yield chunk

    def _parse_provider_response(self, response, **kwargs):
        return response

    def _parse_provider_response_delta(self, response):
        return response
