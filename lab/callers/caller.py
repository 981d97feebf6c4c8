"""What the frameworks' Python callers share: the commands of CallerCommands in lab/contract.ts."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from unittest.mock import patch

import httpx

from program import Object, answer_requests

# Takes an address and a text, and returns the answer's text as the framework gives it to its user.
Ask = Callable[[str, str], Awaitable[str]]

# A framework waits for minutes on a stream that a faulty server never ends.
LONGEST_CALL_SECONDS = 12


def serve_commands(ask: Ask, *with_credentials: Ask) -> None:
    """`with_credentials` is for a client that looks at its credential before it calls. The first has a bearer token."""

    async def call(request: Object) -> Object:
        asking = with_credentials[0] if with_credentials and request.get("hasToken") else ask
        return {"text": await asyncio.wait_for(asking(request["url"], request["text"]), LONGEST_CALL_SECONDS)}

    async def read(request: Object) -> Object:
        seen: Object = {}

        async def intercept(_transport: object, sent: httpx.Request) -> httpx.Response:
            if "card" not in seen:
                seen["card"] = {"url": str(sent.url), "sendsVersion": "a2a-version" in sent.headers}
                return httpx.Response(200, headers={"content-type": "application/json"}, text=request["card"])
            method = json.loads(sent.content or "{}").get("method")
            seen.setdefault("call", {"url": str(sent.url), "method": method})
            raise RuntimeError("The lab sends no call to a sample card's address.")

        with patch.object(httpx.AsyncHTTPTransport, "handle_async_request", intercept):
            for attempt in (ask, *with_credentials):
                if "call" not in seen:
                    seen.clear()
                    with suppress(Exception):
                        await attempt(request["url"], "hello")
        return seen

    asyncio.run(answer_requests(call, read))
