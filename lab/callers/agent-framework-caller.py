import httpx
from a2a.client import A2ACardResolver
from agent_framework.a2a import A2AAgent

from caller import serve_commands


async def ask(url: str, text: str) -> str:
    async with httpx.AsyncClient() as http:
        card = await A2ACardResolver(http, url).get_agent_card()
    async with A2AAgent(agent_card=card) as agent:
        return (await agent.run(text)).text


serve_commands(ask)
