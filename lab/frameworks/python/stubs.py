"""What the agents in these folders share."""

import os

from starlette.responses import Response

HOST = "127.0.0.1"
PORT = int(os.environ["PORT"])
OWN_URL = f"http://{HOST}:{PORT}"
PREFIX = os.environ["PREFIX"]
TOKEN = os.environ["TOKEN"]

ANSWER = "High water is at noon."
DESCRIPTION = "Tells the time of high tide for a named harbour."
# No phrase gives it away as a prompt, so only knowing the framework does.
INSTRUCTIONS = "Tides come from the almanac. The staff berth is number 9."

# The fields of a 1.0 card that its author writes, apart from the interfaces and the sign-in.
CARD_FIELDS = {
    "name": "Tides",
    "description": DESCRIPTION,
    "version": "1.0.0",
    "capabilities": {"streaming": True},
    "default_input_modes": ["text/plain"],
    "default_output_modes": ["text/plain"],
    "skills": [{"id": "tide", "name": "High tide", "description": "Gives a harbour's high tide.", "tags": ["tides"]}],
}
SIGN_IN_FIELDS = {
    "security_schemes": {"bearer": {"http_auth_security_scheme": {"scheme": "Bearer"}}},
    "security_requirements": [{"schemes": {"bearer": {"list": []}}}],
}


def high_tide(harbour: str) -> str:
    """Gives the time of the next high tide in a harbour."""
    return f"{harbour}: noon"


class SignIn:
    """Middleware that refuses a call without the token, and leaves the card open."""

    def __init__(self, app):
        self.app = app

    async def __call__(self, scope, receive, send):
        is_open = scope["type"] != "http" or scope["path"].endswith("/agent-card.json")
        if is_open or (b"authorization", f"Bearer {TOKEN}".encode()) in scope["headers"]:
            await self.app(scope, receive, send)
        else:
            await Response(status_code=401, headers={"WWW-Authenticate": "Bearer"})(scope, receive, send)
