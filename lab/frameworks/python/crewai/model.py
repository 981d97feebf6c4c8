"""CrewAI's open package writes the card and executes a task, and leaves the server to the Python SDK of 0.3."""

from a2a.server.agent_execution import AgentExecutor
from a2a.server.apps import A2AStarletteApplication
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore
from crewai import BaseLLM
from crewai.a2a.utils.task import cancel, execute

import stubs


class StubModel(BaseLLM):
    def call(self, *args, **kwargs):
        return f"Final Answer: {stubs.ANSWER}"

    async def acall(self, *args, **kwargs):
        return self.call()


class Executor(AgentExecutor):
    def __init__(self, agent):
        self.agent = agent

    async def execute(self, context, event_queue):
        await execute(self.agent, context, event_queue)

    async def cancel(self, context, event_queue):
        await cancel(context, event_queue)


def app_of(agent, prefix=""):
    handler = DefaultRequestHandler(Executor(agent), InMemoryTaskStore())
    server = A2AStarletteApplication(agent.to_agent_card(f"{stubs.OWN_URL}{prefix}/"), handler)
    return server.build(agent_card_url=f"{prefix}/.well-known/agent-card.json", rpc_url=f"{prefix}/")
