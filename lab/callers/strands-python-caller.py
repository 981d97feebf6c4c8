from strands.agent.a2a_agent import A2AAgent

from caller import serve_commands


async def ask(url: str, text: str) -> str:
    result = await A2AAgent(url).invoke_async(text)
    return "".join(block["text"] for block in result.message["content"])


serve_commands(ask)
