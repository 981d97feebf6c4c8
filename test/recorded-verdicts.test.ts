// Holds `check --live --send` to what the real clients got from the same agents in the lab.
import { expect, test } from "vitest";
import { recordedAgents } from "../lab/record-verdicts.ts";
import { PREFIX, replay } from "../lab/replies.ts";
import { CLIENTS } from "../src/core/clients/index.ts";

const AGENTS = recordedAgents();

/** A client is "yes" here, and the lab's caller, which only sends, gets no answer. docs/lab.md says why. */
const EXCEPTIONS = /must be polled|answers in its history|demands the token that it announces/;

test.each(AGENTS)("$name", async ({ name, isProxied, replies, answered, otherwise = {} }) => {
  const { clients, conclusion } = await replay(replies, `http://127.0.0.1:8000${isProxied ? PREFIX : ""}`);
  const usable = clients.filter((each) => each.usable && each.client in answered).map(({ client }) => client);
  const served = Object.keys(answered).filter((client) => answered[client]);
  if (EXCEPTIONS.test(name)) return expect([usable.length > 0, served]).toEqual([true, []]);
  // A failed task is the agent's own word, and a client whose ordinary call is plain never meets a refused stream.
  const unharmed = CLIENTS.filter(
    ({ id, streamsWhenOffered }) =>
      otherwise[id] === "failed task" || (otherwise[id] === "answered plain" && !streamsWhenOffered),
  ).map(({ id }) => id);
  expect(usable.toSorted()).toEqual([...served, ...unharmed].toSorted());
  if (served.length === 0) expect(conclusion.outcome).toBe("fails");
});
