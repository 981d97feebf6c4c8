import type { Action } from "../../common/advice.ts";
import { quote } from "../../common/words.ts";
import { isYaml } from "../../text/contents.ts";
import type { Rule } from "../rule.ts";
import { errorStatusIn } from "./surroundings.ts";

const LOOKALIKES: [RegExp, message: string, remedy?: Action][] = [
  [/^$/, "The text is empty. A card is a JSON object that starts with {."],
  [/^<\?xml/i, "This is XML, not JSON. Look for the card at /.well-known/agent-card.json on the agent's host."],
  [
    /^<[!a-z]/i,
    "This is an HTML page, not JSON: often a sign-in page, an error page or a site's catch-all route. Serve the card itself at this address.",
  ],
  [/^https?:\/\/\S+$/i, "This is an address, not a card.", { kind: "fetch-address" }],
  [/^-----BEGIN [A-Z ]*KEY-----/, "This is a key, not a card.", { kind: "give-key" }],
];

export const notJson: Rule<"text"> = {
  id: "not-json",
  needs: "text",
  severity: "error",
  summary: "The text is empty, or is some other kind of document.",
  why: "Clients parse the card as JSON and nothing else. An HTML page in its place usually means that a proxy or a catch-all route answered, and the agent did not.",
  bad: { text: "<!doctype html>\n<title>Sign in</title>" },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "broken") return;
    const status = errorStatusIn(parsed.json);
    if (status) {
      const what = /<(html|title|h1)\b/i.test(parsed.json) ? "an HTML error page" : "an error reply";
      return report({
        message: `This is ${what} with the HTTP status ${quote(status)}, not a card. Check the address, and that the agent is running and lets you in.`,
      });
    }
    if (isYaml(parsed.json)) return report({ message: "This looks like YAML. Clients read only JSON, so convert it." });
    const start = parsed.json.trim().slice(0, 500);
    const [, message, remedy] = LOOKALIKES.find(([pattern]) => pattern.test(start)) ?? [];
    if (message) report({ message, remedy });
  },
};
