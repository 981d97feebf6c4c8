"""What the Python programs share: the loop of lab/contract.ts, the server and the steps."""

import asyncio
import json
import os
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

import uvicorn
from starlette.applications import Starlette

Object = dict[str, Any]
Command = Callable[[Object], Awaitable[Object]]

ALGORITHMS = ["ES256", "ES384", "ES512", "EdDSA", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]

# Each call makes a new HTTP client, which would load every certificate of the system. The lab uses no TLS.
os.environ.pop("SSL_CERT_FILE", None)
os.environ["SSL_CERT_DIR"] = os.path.dirname(__file__)

# The event loop holds its tasks only weakly.
servers: list[asyncio.Task[None]] = []


async def answer_requests(*commands: Command) -> None:
    by_name = {command.__name__: command for command in commands}
    # Frameworks print to standard output, which is for replies.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        request = json.loads(line)
        try:
            reply = await by_name[request["command"]](request)
        except Exception as error:  # noqa: BLE001
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), file=replies, flush=True)
    # A server would wait for its open streams.
    os._exit(0)


def listen(make_app: Callable[[str], Starlette]) -> Object:
    """Serves the app that `make_app` makes for its own address."""
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server = uvicorn.Server(uvicorn.Config(make_app(url), log_level="error"))
    servers.append(asyncio.create_task(server.serve([listener])))
    return {"url": url}


async def events_of(steps: list[Object], task: str | None, context: str | None, text: str) -> AsyncIterator[str]:
    for step in steps:
        if "raise" in step:
            raise RuntimeError(step["raise"])
        if "wait" in step:
            await asyncio.sleep(step["wait"] / 1000)
            continue
        yield (
            step["event"]
            .replace("$TASK", task)
            .replace("$CONTEXT", context)
            .replace("$NOW", datetime.now(UTC).isoformat())
            .replace("$TEXT", json.dumps(text)[1:-1])
        )
