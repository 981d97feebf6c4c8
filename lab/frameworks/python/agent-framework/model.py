from agent_framework import (
    Agent,
    BaseChatClient,
    ChatResponse,
    ChatResponseUpdate,
    Content,
    Message,
    ResponseStream,
)

import stubs


class StubClient(BaseChatClient):
    def _inner_get_response(self, *, messages, stream, options, **kwargs):
        async def whole():
            return ChatResponse(messages=[Message("assistant", [stubs.ANSWER])])

        async def updates():
            yield ChatResponseUpdate(role="assistant", contents=[Content.from_text(stubs.ANSWER)])

        return ResponseStream(updates(), finalizer=ChatResponse.from_updates) if stream else whole()


agent = Agent(StubClient(), name="tides", instructions=stubs.INSTRUCTIONS)
