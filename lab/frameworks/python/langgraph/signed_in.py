"""LangGraph's own server loads this file, as signed_in.json says."""

from langgraph_sdk import Auth
from starlette.applications import Starlette

import stubs

auth = Auth()


@auth.authenticate
async def authenticate(authorization):
    if authorization != f"Bearer {stubs.TOKEN}":
        raise Auth.exceptions.HTTPException(status_code=401, headers={"WWW-Authenticate": "Bearer"})
    return "pilot"


app = Starlette()
