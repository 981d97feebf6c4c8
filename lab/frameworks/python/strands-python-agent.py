from strands import Agent, tool
from strands.models import Model

import stubs


class StubModel(Model):
    def update_config(self, **model_config):
        pass

    def get_config(self):
        return {}

    def structured_output(self, *args, **kwargs):
        raise NotImplementedError

    async def stream(self, *args, **kwargs):
        yield {"messageStart": {"role": "assistant"}}
        yield {"contentBlockDelta": {"delta": {"text": stubs.ANSWER}}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "end_turn"}}


agent = Agent(StubModel(), name="tides", description=stubs.DESCRIPTION, tools=[tool(stubs.high_tide)])

# The lines that make the server:
from strands.multiagent.a2a import A2AServer

app = A2AServer(agent, port=stubs.PORT).to_starlette_app()
# End of those lines.

stubs.listen(app)
