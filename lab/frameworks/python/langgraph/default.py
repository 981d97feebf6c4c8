"""LangGraph's own server loads this file, as default.json says."""

from starlette.applications import Starlette

app = Starlette()
