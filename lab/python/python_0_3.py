"""The lab's program for a2a-sdk 0.3."""

import asyncio
from typing import Any

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory, create_text_message_object
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.apps import A2ARESTFastAPIApplication, A2AStarletteApplication
from a2a.server.events import Event, EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryPushNotificationConfigStore, InMemoryTaskStore
from a2a.types import AgentCard, Message, MutualTLSSecurityScheme
from a2a.utils.signing import create_agent_card_signer, create_signature_verifier
from pydantic import TypeAdapter
from starlette.applications import Starlette

from program import ALGORITHMS, Object, answer_requests, events_of, listen

# Shared by every request for a card.
http = httpx.AsyncClient()


async def read(request: Object) -> Object:
    # The SDK shows what it chose only in private attributes.
    client: Any = await ClientFactory.connect(request["url"], ClientConfig(httpx_client=http))
    card: AgentCard = client._card
    schemes = card.security_schemes or {}
    return {
        "url": client._transport.url,
        "binding": {"JsonRpcTransport": "JSONRPC", "RestTransport": "HTTP+JSON"}[type(client._transport).__name__],
        "listed": card.protocol_version,
        "speaks": "0.3",
        "schemes": list(schemes),
        "guessed": [
            name
            for name, scheme in schemes.items()
            if isinstance(scheme.root, MutualTLSSecurityScheme) and "type" not in scheme.root.model_fields_set
        ],
        "requirements": [list(requirement) for requirement in card.security or []],
    }


async def sign(request: Object) -> Object:
    header: Any = {"alg": request["alg"], "kid": request["kid"], "typ": "JOSE"}
    card = create_agent_card_signer(request["key"], header)(AgentCard.model_validate_json(request["card"]))
    assert card.signatures
    return {"signature": card.signatures[-1].model_dump(exclude_none=True)}


async def verify(request: Object) -> Object:
    verifier = create_signature_verifier(lambda _kid, _jku: request["key"], ALGORITHMS)
    await A2ACardResolver(http, request["url"]).get_agent_card(signature_verifier=verifier)
    return {}


class Executor(AgentExecutor):
    def __init__(self, steps: list[Object]) -> None:
        self.steps = steps

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        async for text in events_of(self.steps, context.task_id, context.context_id, context.get_user_input()):
            await event_queue.enqueue_event(TypeAdapter(Event).validate_json(text))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        pass


async def serve(request: Object) -> Object:
    def make_app(url: str) -> Starlette:
        card, public_card = (
            AgentCard.model_validate_json(request[key].replace("$BASE", url)) for key in ("card", "publicCard")
        )
        store = InMemoryPushNotificationConfigStore() if request.get("push") else None
        handler = DefaultRequestHandler(Executor(request["steps"]), InMemoryTaskStore(), push_config_store=store)
        extended = card if request.get("extended") else None
        rpc = A2AStarletteApplication(card, handler, extended, card_modifier=lambda _card: public_card)
        app = rpc.build(rpc_url="/rpc")
        app.mount("/rest", A2ARESTFastAPIApplication(card, handler, extended).build())
        return app

    return listen(make_app)


async def call(request: Object) -> Object:
    client = await ClientFactory.connect(request["url"], ClientConfig(streaming=not request.get("plain")))
    replies = []
    async for event in client.send_message(create_text_message_object(content=request["text"])):
        reply = event if isinstance(event, Message) else event[1] or event[0]
        replies.append(reply.model_dump(mode="json", exclude_none=True))
    return {"replies": replies}


asyncio.run(answer_requests(read, sign, verify, serve, call))
