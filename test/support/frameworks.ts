// What the lab recorded of each framework. Its first run is the agent as it comes.
import { readRecording } from "../../lab/recording.ts";

const RUNS = readRecording("frameworks.jsonl");

export const runsOf = (id) => RUNS.filter(({ framework }) => framework === id);
export const defaultCardOf = (id) => JSON.stringify(runsOf(id)[0].card, null, 2);
