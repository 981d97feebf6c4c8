// `--generate-replies`: gives generated replies to the real clients and to Cardlens, and counts where they disagree.
import pMap from "p-map";
import { type GeneratedReply, nameOf, wireReplyOf } from "./generate-replies.ts";
import type { Program } from "./program.ts";
import { disagreementOn, objectionTo, sentWith, tryReplies } from "./reply-trials.ts";

/** An error without the part of the reply that it quotes, so that errors of one cause are counted together. */
const causeIn = (error?: string): string | undefined =>
  error
    ?.replace(/\s+/g, " ")
    .replace(/"\{.*"/, "…")
    .slice(0, 150);

/** Prints each kind of disagreement and the counts, and returns one reply for each kind of false yes. */
export async function compareReplies(clients: Program[], generated: GeneratedReply[]): Promise<GeneratedReply[]> {
  const replies = generated.map(wireReplyOf);
  const sents = await pMap(replies, sentWith, { concurrency: 50 });
  const trials = await Promise.all(clients.map((client) => tryReplies(client, replies)));
  const falseYeses = new Set<GeneratedReply>();

  const counts = clients.map(({ sdk: { id } }, position) => {
    const count = { replies: 0, answered: 0, "false yes": 0, "false no": 0 };
    const examples = new Map<string, GeneratedReply[]>();
    trials[position]!.forEach((trial, index) => {
      if (!trial) return;
      count.replies++;
      if (trial.outcome === "answered") count.answered++;
      const found = disagreementOn(sents[index]!, id, trial.outcome);
      if (!found) return;
      count[found]++;
      const { version, binding } = replies[index]!;
      const cause = objectionTo(sents[index]!, id) ?? causeIn(trial.error) ?? "The answer is lost.";
      const kind = `${id}: ${found} in ${version} ${binding}. ${cause}`;
      if (!examples.has(kind) && found === "false yes") falseYeses.add(generated[index]!);
      examples.set(kind, [...(examples.get(kind) ?? []), generated[index]!]);
    });
    for (const [kind, alike] of examples) console.log(`${kind}\n  ${alike.length} like ${nameOf(alike[0]!)}`);
    return [id, count] as const;
  });

  console.log(`${generated.length} replies.`);
  console.table(Object.fromEntries(counts));
  return [...falseYeses];
}
