import { added, withArguments } from "./diff.ts";
import { type Framework, WRONG_ADDRESS } from "./framework.ts";
import { DESCRIPTION, TAG } from "./values.ts";

// A modifier keeps all else that the user gave `build_card`, such as the sign-in.
const describing = (): string => `${added(`async def describe(card):
    for skill in card.skills:
        if skill.description == card.description:
            skill.description = ${DESCRIPTION}
        if not skill.tags:
            skill.tags.append(${TAG})
    card.description = ${DESCRIPTION}
    return card
`)}
${withArguments("A2AServer(", { card_modifier: "describe" })}`;

const USE_MODIFIER = "Give `A2AServer` a `card_modifier`, or add these lines to the one that it has.";

/** Its card declares the extension `urn:ag2:client-tools:v1`. */
export const AG2: Framework = {
  id: "ag2",
  name: "AG2",
  release: "ag2 1.2.1",
  language: "python",
  recognises: ({ extensions }) => extensions.some((each) => each.at("uri").value === "urn:ag2:client-tools:v1"),
  // The skills that AG2 makes have no tags, so a card whose skills all have tags was described by its author.
  promptsIn({ root, skills }) {
    if (skills.every((skill) => skill.at("tags").texts.length > 0)) return [];
    const copies = skills.filter((skill) => skill.at("description").value === root.at("description").value);
    return [root, ...copies].map((owner) => ({ owner }));
  },
  speaks: ["1.0"],
  otherVersion: { versions: ["0.3"], remedy: "The server must speak 0.3, and AG2 has no setting for that." },
  knownFaults: [
    {
      faults: ["published-prompt", "missing-field:/description"],
      remedy: `AG2 uses the agent's prompt as its description. ${USE_MODIFIER}`,
      code: describing,
    },
    {
      faults: ["missing-field:tags"],
      remedy: `The skills that AG2 makes have no tags. ${USE_MODIFIER}`,
      code: describing,
    },
    {
      faults: ["cache-lifetime"],
      remedy: "Give `build_jsonrpc` or `build_rest` a `card_cache_control`.",
      code: ({ interfaces }) =>
        withArguments(interfaces[0]?.bindingName === "HTTP+JSON" ? "build_rest(" : "build_jsonrpc(", {
          card_cache_control: '"max-age=300"',
        }),
    },
    {
      ...WRONG_ADDRESS,
      remedy: "Give the public address as the `url` of `build_card`, or else of `build_jsonrpc` or `build_rest`.",
    },
  ],
  client: {
    className: "A2AConfig",
    sdk: "python-1",
    bindings: ["JSONRPC", "HTTP+JSON"],
    choice: "first-listed",
    readsTaskBack: true,
    timeout: 60,
    refuses: {
      "older-first": null,
      "required-extension": "Its callers can name the extension in `extensions`.",
      "no-extended-card": null,
    },
    misses: {
      progress: null,
      history: null,
      "in-parts": null,
      "only-in-task": "Its callers can pass `streaming=False`.",
      "not-text": null,
      question: "Its callers can give their agent a `hitl_hook`, which gets the question.",
    },
    alsoFailsOn: ["json-for-stream", "after-the-end"],
  },
};
