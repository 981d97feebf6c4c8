import type { Card } from "../../../card/card.ts";
import { quote } from "../../../common/words.ts";
import { set } from "../../../fixes/fix.ts";
import { YOUR_DESCRIPTION } from "../../../frameworks/values.ts";
import type { Place, TextPlace } from "../../../json/place.ts";
import type { Rule } from "../../rule.ts";

/** The start of a sentence, a line or an item of a list. */
const START = String.raw`(?:^|[.!?:]\s|\n)[\s*#>-]{0,8}`;

const opening = (...patterns: string[]): RegExp => new RegExp(String.raw`${START}(${patterns.join("|")})\b`, "gi");

const ROLE = String.raw`(?:assistant|agent|bot|chatbot|ai|model|expert|specialist|advisor|adviser|analyst|consultant|coach|tutor|teacher|guide|concierge|planner|researcher|writer|editor|reviewer|translator|engineer|developer|manager|coordinator|orchestrator|representative|helper)`;
const SPEAK = "(?:respond|reply|answer|greet|apologi[sz]e|explain|say|speak|ask|refuse|decline|make up|guess)";

/** These are only ever said to a model, so one match is enough. */
const SURE_SIGNS = opening(
  String.raw`you(?: are|['’]re) (?:[\w-]{1,30}, )?(?:an?|the|my|our) (?:[\w,/'’-]{1,30} ){0,6}${ROLE}`,
  String.raw`act as (?:an?|the) (?:[\w,-]{1,30} ){0,6}${ROLE}`,
  String.raw`your (?:\w{1,12} )?(?:job|task|role|goal|purpose|mission) is to`,
  String.raw`(?:you must |i must )?(?:never|do not|don['’]t|not) (?:ever )?(?:tell|reveal|mention|disclose|admit)(?! your (?!instruction|prompt|system))`,
  String.raw`(?:never|do not|don['’]t) (?:share|repeat|show) (?:these|this|your) (?:system )?(?:instructions|prompt)`,
);

/** Up to four words with capitals, or an identifier such as tide_bot, perhaps in quotes or in bold. */
const NAME = String.raw`[*"“']{0,2}(?:\p{Lu}[\p{L}\d-]{0,30}(?: [\p{Lu}\d][\p{L}\d-]{0,30}){0,3}|[a-z\d]{1,30}_\w{1,30})[*"”']{0,2}`;

/** "You are Ada," addresses the agent. What follows the name tells it from "You are NOT charged". */
const BY_NAME = new RegExp(
  String.raw`${START}([Yy]ou(?:(?: are|['’]re)(?: called| named)?|r name is) ${NAME})(?=[,.!:;\n]|['’]s|$| [(–—-]| (?:an?|the|and|who|from)\b)`,
  "gu",
);

/** A note to callers may contain one of these, so two matches are needed. */
const LIKELY_SIGNS = opening(
  String.raw`(?:(?:you|i) (?:must|should|will) )?(?:always|never|only|do not|don['’]t) ${SPEAK}`,
  String.raw`(?:you|i) (?:must|should) ${SPEAK}`,
  String.raw`(?:if|when|whenever) (?:the|a) (?:user|customer) (?:asks|is|wants|says|provides|requests)`,
  String.raw`(?:always )?(?:be|stay) (?:concise|brief|polite|friendly|helpful|professional|honest)`,
  String.raw`keep (?:your )?(?:answers|responses|replies)`,
  String.raw`(?:respond|reply|answer) (?:only|politely|briefly|concisely|in (?:a|the same|one))`,
  String.raw`(?:always )?use (?:the|your) [\w'"\x60-]{1,40} tool`,
  "think step by step",
);

export const publishedPrompt: Rule<"card"> = {
  id: "published-prompt",
  needs: "card",
  severity: "warning",
  summary: "A description reads as instructions to a model.",
  why: "Some frameworks copy the system prompt into the card, where anyone can read it, and where the models of other agents take it for their own orders. Where AG2, CrewAI, Mastra or ADK for JS is known to put the prompt, the rule warns whatever the wording. Elsewhere it knows English phrases, such as one that addresses the agent by a name.",
  fixes: "suggested",
  bad: { card: { description: "Gives tide times. You are a helpful assistant. Never mention the staff berth." } },
  good: { card: { description: "Gives tide times and heights for harbours on the Atlantic coast." } },
  check({ card, framework }, report) {
    const copies = new Map(framework?.promptsIn?.(card).map((copy) => [copy.owner, copy]));
    for (const owner of [card.root, ...card.skills]) {
      const [at, copy] = [owner.field("description"), copies.get(owner)];
      if (!at.hasText() || at.value === YOUR_DESCRIPTION) continue;
      const start = copy ? (copy.start ?? 0) : (startInModelSkill(card, owner, at) ?? startOfPrompt(at.value));
      if (start === undefined) continue;
      const [kept, prompt] = [at.text!.slice(0, start).trim(), at.text!.slice(start).trim()];
      const fault = copy ? `is where ${framework!.name} puts the agent's prompt` : "reads as a model's instructions";
      report({
        at,
        message: `${at.label} ${fault} (${quote(`${prompt.slice(0, 30)}…`)}), and anyone can read the card. Keep the system prompt out of it, and say what the agent does for a caller.`,
        // A framework's remedy may serve the repaired card, which must not keep the prompt for want of a description.
        fix: () =>
          kept || framework
            ? {
                title: kept ? "Cut the instructions" : "Replace the instructions with a placeholder",
                changes: [set(at, kept || YOUR_DESCRIPTION), ...(copy?.alsoSet ? [set(...copy.alsoSet)] : [])],
                isSuggested: true,
                lost: [at],
              }
            : undefined,
      });
    }
  },
};

function startOfPrompt(text: string): number | undefined {
  // `matchAll` copies its pattern, which costs more than the search.
  if ([SURE_SIGNS, BY_NAME, LIKELY_SIGNS].every((signs) => text.search(signs) < 0)) return undefined;
  const [sure] = text.matchAll(SURE_SIGNS);
  const [byName] = text.matchAll(BY_NAME);
  const [likely, secondLikely] = text.matchAll(LIKELY_SIGNS);
  if (!sure && !byName && !secondLikely) return undefined;
  const starts = [sure, byName, likely].flatMap((sign) => (sign ? sign.index + sign[0].length - sign[1]!.length : []));
  return Math.min(...starts);
}

/** ADK describes a skill named `model` with the agent's description and then its instruction, put in the first person. */
function startInModelSkill({ root }: Card, skill: Place, { value }: TextPlace): number | undefined {
  if (skill.field("name").value !== "model" || skill.field("tags").texts.join() !== "llm") return undefined;
  const description = root.field("description").text ?? "";
  if (description && value.startsWith(`${description} `)) return description.length;
  return /\bI (?:am|must|should)\b/.exec(value)?.index;
}
