from uuid import uuid4

from a2a.server.agent_execution import AgentExecutor
from a2a.types import Message, Part, Role

import stubs


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        answer = Message(message_id=str(uuid4()), role=Role.ROLE_AGENT, parts=[Part(text=stubs.ANSWER)])
        await event_queue.enqueue_event(answer)

    async def cancel(self, context, event_queue):
        pass
