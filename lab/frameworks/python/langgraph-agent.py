"""LangGraph's own server loads this file, for its graph and its app."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph

import stubs

builder = StateGraph(MessagesState).add_node("answer", lambda _state: {"messages": [AIMessage(stubs.ANSWER)]})
graph = builder.add_edge(START, "answer").compile()

# The lines that make the server:
from starlette.applications import Starlette

app = Starlette()
# End of those lines.
