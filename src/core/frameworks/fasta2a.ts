import { added, diff, withArguments } from "./diff.ts";
import { fixedErrorCodes, type Framework, WRONG_ADDRESS } from "./framework.ts";
import { publicUrlOf, skillFieldsOf } from "./values.ts";

const TO_A2A = "agent_to_a2a(";

const withUtcStorage = (): string =>
  diff(
    added(`from datetime import UTC, datetime
from fasta2a.storage import InMemoryStorage`),
    `${added(`def in_utc(task):
    task["status"]["timestamp"] = datetime.now(UTC).isoformat().replace("+00:00", "Z")
    return task

class UtcStorage(InMemoryStorage):
    async def submit_task(self, *args, **kwargs):
        return in_utc(await super().submit_task(*args, **kwargs))

    async def update_task(self, *args, **kwargs):
        return in_utc(await super().update_task(*args, **kwargs))
`)}
${withArguments(TO_A2A, { storage: "UtcStorage()" })}`,
  );

/** Until you set a description, its card says "An AI agent exposed as an A2A agent." */
export const FASTA2A: Framework = {
  id: "fasta2a",
  name: "fasta2a",
  release: "fasta2a 2.1.1",
  language: "python",
  recognises: ({ root }) => root.at("description").value === "An AI agent exposed as an A2A agent.",
  speaks: ["1.0"],
  returnsEarly: true,
  otherVersion: { versions: ["0.3"], remedy: "The server must speak 0.3, and fasta2a has no setting for that." },
  knownFaults: [
    {
      faults: ["reply-flaw:zoneless-time", "test-message:zoneless-time"],
      remedy:
        "fasta2a's storage writes local time with no zone. Give it a `storage` that writes UTC. If you have a storage of your own, extend that class.",
      code: withUtcStorage,
    },
    {
      faults: ["reply-flaw:unfinished"],
      remedy: "fasta2a always returns before the answer, and has no setting for that. Callers must stream or poll.",
    },
    {
      faults: ["empty-value:skills"],
      remedy: "Give `agent_to_a2a` the `skills`.",
      code: (card) =>
        diff(
          added("from fasta2a import Skill"),
          withArguments(TO_A2A, { skills: `[Skill(${skillFieldsOf(card, "=")})]` }),
        ),
    },
    {
      faults: ["output-mode"],
      remedy: "fasta2a declares JSON, and answers in text. Add to `default_output_modes` on the app.",
      code: () => ` app = ${TO_A2A}\n     …\n )\n+app.default_output_modes.append("text/plain")`,
    },
    {
      ...WRONG_ADDRESS,
      remedy: "fasta2a does not know where it listens, and assumes localhost:8000. Give `agent_to_a2a` the `url`.",
      code: (card) => withArguments(TO_A2A, { url: publicUrlOf(card) }),
    },
    {
      faults: ["reply-flaw:append-to-nothing"],
      remedy: "fasta2a marks its first chunk as appended, and has no setting for that.",
    },
    fixedErrorCodes("fasta2a"),
  ],
};
