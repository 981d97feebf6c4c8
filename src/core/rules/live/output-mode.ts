import { code, series } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

const MOST_NAMED = 5;

const essenceOf = (mediaType: string): string => mediaType.split(";")[0]!.trim().toLowerCase();

function covers(mode: string, mediaType: string): boolean {
  const [type, subtype] = mediaType.split("/");
  // A bare word such as "text" has a rule of its own.
  if (["*/*", mediaType, `${type}/*`, type, subtype].includes(mode)) return true;
  // Agents seldom label a part, so plain text and JSON stand for their whole family.
  if (mediaType === "text/plain") return mode.startsWith("text/");
  return mediaType === "application/json" && (mode.endsWith("+json") || mode === "data");
}

export const outputMode: Rule<"message"> = {
  id: "output-mode",
  needs: "message",
  severity: "warning",
  summary: "The answer to a test message has a media type that the card does not declare.",
  why: "Clients choose an agent by its output modes, and may have no way to show another. The modes of every skill count, as a message does not name its skill.",
  bad: { when: "The agent answers with an image.", evidence: replying("result", { outputTypes: ["image/png"] }) },
  good: { when: "The agent answers with plain text.", evidence: replying("result", { outputTypes: ["text/plain"] }) },
  check({ card, messages }, report) {
    const outputTypes = [...new Set(messages.flatMap(({ sent }) => sent.outputTypes ?? []))];
    const defaults = card.root.field("defaultOutputModes");
    const lists = [defaults, ...card.skills.map((skill) => skill.field("outputModes"))];
    const modes = lists.flatMap(({ texts }) => texts).map(essenceOf);
    const undeclared = outputTypes.map(essenceOf).filter((type) => !modes.some((mode) => covers(mode, type)));
    if (defaults.texts.length === 0 || undeclared.length === 0) return;
    report({
      at: defaults,
      message: `The agent answered with ${series(undeclared.slice(0, MOST_NAMED).map(code))}, which neither ${defaults.label} nor any skill declares. Clients may not be able to show it. Add it to the list.`,
    });
  },
};
