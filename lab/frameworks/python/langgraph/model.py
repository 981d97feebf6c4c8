from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph

import stubs

builder = StateGraph(MessagesState).add_node("answer", lambda _state: {"messages": [AIMessage(stubs.ANSWER)]})
graph = builder.add_edge(START, "answer").compile()
