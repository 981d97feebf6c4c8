from ag2 import Agent
from ag2.a2a import A2AConfig

from caller import serve_commands


async def ask(url: str, text: str) -> str:
    reply = await Agent("remote", config=A2AConfig(card_url=url)).ask(text)
    return reply.body or ""


serve_commands(ask)
