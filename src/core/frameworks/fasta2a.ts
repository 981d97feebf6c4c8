import { fixedErrorCodes, type Framework, python, WRONG_ADDRESS } from "./framework.ts";

const OPTIONS = python(`from datetime import UTC, datetime

from fasta2a import Skill
from fasta2a.pydantic_ai import agent_to_a2a
from fasta2a.storage import InMemoryStorage


def stamped(task):
    task["status"]["timestamp"] = datetime.now(UTC).isoformat().replace("+00:00", "Z")
    return task


class UtcStorage(InMemoryStorage):
    async def submit_task(self, *args, **kwargs):
        return stamped(await super().submit_task(*args, **kwargs))

    async def update_task(self, *args, **kwargs):
        return stamped(await super().update_task(*args, **kwargs))


app = agent_to_a2a(
    agent,
    storage=UtcStorage(),
    url=PUBLIC_URL,
    name="Tides",
    description="Tells the time of high tide for a named harbour.",
    skills=[Skill(id="high-tide", name="High tide", description="Gives a harbour's next high tide.", tags=["tides"])],
)
app.default_input_modes = app.default_output_modes = ["text/plain"]`);

export const FASTA2A: Framework = {
  id: "fasta2a",
  name: "fasta2a",
  release: "fasta2a 2.1.1",
  language: "python",
  marks: 'Until you set a description, its card says "An AI agent exposed as an A2A agent."',
  recognises: ({ root }) => root.at("description").value === "An AI agent exposed as an A2A agent.",
  speaks: ["1.0"],
  otherVersion: { versions: ["0.3"], remedy: "The server must speak 0.3, and fasta2a has no setting for that." },
  knownFaults: [
    {
      faults: ["reply-flaw:zoneless-time", "test-message:zoneless-time"],
      remedy: "fasta2a's storage writes local time with no zone. Give it a `storage` that writes UTC.",
      code: OPTIONS,
    },
    {
      faults: ["reply-flaw:unfinished"],
      remedy: "fasta2a always returns before the answer, and has no setting for that. Callers must stream or poll.",
    },
    { faults: ["empty-value:skills"], remedy: "Give `agent_to_a2a` the `skills`.", code: OPTIONS },
    { faults: ["output-mode"], remedy: "Set `default_output_modes` on the app.", code: OPTIONS },
    {
      faults: WRONG_ADDRESS,
      remedy: "fasta2a does not know where it listens, and assumes localhost:8000. Give `agent_to_a2a` the `url`.",
      code: OPTIONS,
    },
    {
      faults: ["reply-flaw:append-to-nothing"],
      remedy: "fasta2a marks its first chunk as appended, and has no setting for that.",
    },
    fixedErrorCodes("fasta2a"),
  ],
};
