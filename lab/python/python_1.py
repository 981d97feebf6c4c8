"""The lab's program for a2a-sdk 1.x."""

import asyncio
import json
from typing import Any
from uuid import uuid4

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory, create_client
from a2a.client.card_resolver import parse_agent_card
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryPushNotificationConfigStore, InMemoryTaskStore
from a2a.types import AgentCard, Message, Part, Role, SendMessageRequest, StreamResponse
from a2a.utils.signing import create_agent_card_signer, create_signature_verifier
from google.protobuf.json_format import MessageToDict, Parse
from starlette.applications import Starlette

from program import ALGORITHMS, Object, answer_requests, events_of, listen

# Shared by every request for a card.
http = httpx.AsyncClient()


async def read(request: Object) -> Object:
    # The SDK shows what it chose only in private attributes.
    client: Any = await create_client(request["url"], ClientConfig(httpx_client=http))
    card: AgentCard = client._card
    transport = getattr(client._transport, "_base", client._transport)
    chosen = ClientFactory._find_best_interface(list(card.supported_interfaces), ["JSONRPC"], transport.url)
    assert chosen is not None
    return {
        "url": transport.url,
        "binding": chosen.protocol_binding,
        "listed": chosen.protocol_version,
        "speaks": "0.3" if type(transport).__name__.startswith("Compat") else "1.0",
        "schemes": [name for name, scheme in card.security_schemes.items() if scheme.WhichOneof("scheme")],
        "requirements": [list(requirement.schemes) for requirement in card.security_requirements],
    }


async def sign(request: Object) -> Object:
    header: Any = {"alg": request["alg"], "kid": request["kid"], "typ": "JOSE"}
    card = create_agent_card_signer(request["key"], header)(parse_agent_card(json.loads(request["card"])))
    return {"signature": MessageToDict(card.signatures[-1])}


async def verify(request: Object) -> Object:
    verifier = create_signature_verifier(lambda _kid, _jku: request["key"], ALGORITHMS)
    await A2ACardResolver(http, request["url"]).get_agent_card(signature_verifier=verifier)
    return {}


class Executor(AgentExecutor):
    def __init__(self, steps: list[Object]) -> None:
        self.steps = steps

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        async for text in events_of(self.steps, context.task_id, context.context_id, context.get_user_input()):
            [(_field, event)] = Parse(text, StreamResponse()).ListFields()
            await event_queue.enqueue_event(event)

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        pass


async def serve(request: Object) -> Object:
    def make_app(url: str) -> Starlette:
        card, public_card = (
            parse_agent_card(json.loads(request[key].replace("$BASE", url))) for key in ("card", "publicCard")
        )
        handler = DefaultRequestHandler(
            Executor(request["steps"]),
            InMemoryTaskStore(),
            card,
            push_config_store=InMemoryPushNotificationConfigStore() if request.get("push") else None,
            extended_agent_card=card if request.get("extended") else None,
        )
        compat = request.get("compat", False)
        return Starlette(
            routes=[
                *create_agent_card_routes(public_card),
                *create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=compat),
                *create_rest_routes(handler, path_prefix="/rest", enable_v0_3_compat=compat),
            ]
        )

    return listen(make_app)


async def call(request: Object) -> Object:
    client = await create_client(request["url"], ClientConfig(streaming=not request.get("plain")))
    message = Message(message_id=str(uuid4()), role=Role.ROLE_USER, parts=[Part(text=request["text"])])
    async with client:
        events = client.send_message(SendMessageRequest(message=message))
        return {"replies": [MessageToDict(event) async for event in events]}


asyncio.run(answer_requests(read, sign, verify, serve, call))
