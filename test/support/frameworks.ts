// What the lab recorded of each framework: its agents as they come, and with each remedy.
import { readRecording } from "../../lab/recording.ts";

const RUNS = readRecording("frameworks.jsonl");

export const runsOf = (id) => RUNS.filter(({ framework }) => framework === id);
export const uneditedRunOf = (id, agent = "default") =>
  runsOf(id).find((run) => run.agent === agent && run.remedies.length === 0);
export const defaultCardOf = (id) => JSON.stringify(uneditedRunOf(id).card, null, 2);
