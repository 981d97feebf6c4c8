from functools import partial

from crewai.a2a import A2AClientConfig
from crewai.a2a.auth import APIKeyAuth, BearerTokenAuth, ClientAuthScheme, HTTPBasicAuth, HTTPDigestAuth
from crewai.a2a.utils.agent_card import _afetch_agent_card_cached
from crewai.a2a.utils.delegation import aexecute_a2a_delegation

from caller import serve_commands


async def ask(url: str, text: str, auth: ClientAuthScheme | None = None) -> str:
    """Makes the call that a crew's agent makes once its model has chosen to delegate."""
    await _afetch_agent_card_cached.cache.clear()
    config = A2AClientConfig(endpoint=url, auth=auth)
    result = await aexecute_a2a_delegation(
        endpoint=config.endpoint,
        auth=config.auth,
        timeout=config.timeout,
        task_description=text,
        updates=config.updates,
        client_extensions=config.extensions,
        transport=config.transport,
        accepted_output_modes=config.accepted_output_modes,
    )
    if result["status"] == "completed":
        return result["result"]
    if result["status"] == "input-required":
        return result["error"]
    raise RuntimeError(result["error"])


# CrewAI calls an agent that requires a sign-in only if it has a credential of the right kind.
CREDENTIALS = [
    BearerTokenAuth(token="token"),
    APIKeyAuth(api_key="key"),
    HTTPBasicAuth(username="user", password="password"),
    HTTPDigestAuth(username="user", password="password"),
]

serve_commands(ask, *(partial(ask, auth=auth) for auth in CREDENTIALS))
