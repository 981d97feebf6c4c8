// Records what each real client makes of some generated replies, so that `npm test` can hold the models to that.
import { type GeneratedReply, nameOf, wireReplyOf } from "./generate-replies.ts";
import type { Program } from "./program.ts";
import { readRecording, type Recording, updated, writeRecording } from "./recording.ts";
import { type Outcome, tryReplies } from "./reply-trials.ts";

export interface RecordedReply extends GeneratedReply {
  name: string;
  /** By client. */
  outcomes: Record<string, Outcome>;
}

const FILE = "generated-replies.jsonl";

export const recordedReplies = (): RecordedReply[] => readRecording(FILE);

export function addReplies(replies: GeneratedReply[]): void {
  const lines = replies.map((reply): RecordedReply => ({ name: nameOf(reply), ...reply, outcomes: {} }));
  writeRecording(updated(FILE, lines));
}

export async function recordGeneratedReplies(programs: Program[]): Promise<Recording> {
  const lines = recordedReplies();
  const trials = await Promise.all(programs.map((client) => tryReplies(client, lines.map(wireReplyOf))));
  for (const [position, { sdk }] of programs.entries())
    for (const [index, trial] of trials[position]!.entries()) if (trial) lines[index]!.outcomes[sdk.id] = trial.outcome;
  return { file: FILE, lines };
}
