from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
from google.adk.runners import InMemoryRunner

from caller import serve_commands


async def ask(url: str, text: str) -> str:
    agent = RemoteA2aAgent(name="remote", agent_card=url)
    try:
        events = await InMemoryRunner(agent=agent).run_debug(text, quiet=True)
    finally:
        await agent.cleanup()
    for event in events:
        if event.error_message:
            raise RuntimeError(event.error_message)
    parts = [part for event in events if event.content for part in event.content.parts or [] if not part.thought]
    # ADK hands on the agent's question as the argument of a function call.
    return "".join(str(part.function_call.args) if part.function_call else part.text or "" for part in parts)


serve_commands(ask)
