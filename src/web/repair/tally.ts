import { plural, series } from "../../core/common/words.ts";

/** Such as "2 safe fixes and 1 question". Empty when every count is 0. */
export function tally({ safe = 0, suggestions = 0, questions = 0, answers = 0 }): string {
  const counts = [
    safe > 0 && plural(safe, "safe fix", "safe fixes"),
    suggestions > 0 && plural(suggestions, "suggestion"),
    questions > 0 && plural(questions, "question"),
    answers > 0 && plural(answers, "answer"),
  ].filter((count) => count !== false);
  return counts.length > 0 ? series(counts) : "";
}
