import type { Rule } from "../../rule.ts";
import { exampleText } from "../../samples.ts";

export const frontMatter: Rule<"card"> = {
  id: "front-matter",
  needs: "card",
  severity: "warning",
  summary: "The card has front matter above it.",
  why: "A site generator such as Jekyll takes front matter off before the file is served, so the card below is checked and repaired as it stands. Any other server sends it along, and no client can parse that. In a card that was fetched, it is an error.",
  bad: {
    text: `---\npermalink: /.well-known/agent-card.json\n---\n${exampleText({})}`,
    when: "The file starts with settings between two lines of three dashes.",
  },
  good: { card: {}, when: "The file is the card alone." },
  check({ card, hasFrontMatter }, report) {
    if (!hasFrontMatter) return;
    report({
      span: { start: 0, end: "---".length },
      severity: card.origin ? "error" : "warning",
      message: card.origin
        ? "The card is served with its front matter, so clients cannot parse it."
        : "The file starts with front matter, which clients cannot parse.",
      remedy: card.origin
        ? "Have the site generator process this file, or remove those lines."
        : "Only a site generator such as Jekyll takes it off, so check the card as it is served too.",
    });
  },
};
