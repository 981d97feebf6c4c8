"""What the programs in this folder share."""

import os

import uvicorn

HOST = "127.0.0.1"
PORT = int(os.environ["PORT"])
OWN_URL = f"http://{HOST}:{PORT}"

ANSWER = "High water is at noon."
DESCRIPTION = "Tells the time of high tide for a named harbour."


def high_tide(harbour: str) -> str:
    """Gives the time of the next high tide in a harbour."""
    return f"{harbour}: noon"


def listen(app) -> None:
    uvicorn.run(app, host=HOST, port=PORT, log_level="warning")
