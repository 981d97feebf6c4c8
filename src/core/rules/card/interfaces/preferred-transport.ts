import { coreBindingOf } from "../../../card/interfaces.ts";
import { set } from "../../../fixes/fix.ts";
import { LEGACY } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";

export const preferredTransport: Rule<"card"> = {
  id: "preferred-transport",
  needs: "card",
  severity: "warning",
  summary: "A 0.3 card does not say which transport its url speaks.",
  why: "The 0.3 text (§5.6.1) requires the field, while its schema assumes JSONRPC. An agent that speaks anything else gets calls that it cannot read.",
  fixes: "safe",
  bad: { legacyCard: { preferredTransport: "" } },
  good: { legacyCard: { preferredTransport: "JSONRPC" } },
  check({ card }, report) {
    const { layout, root, interfaces } = card;
    const place = root.field("preferredTransport");
    if (layout !== LEGACY || !root.field("url").isSet || (place.exists && place.value !== "")) return;
    const [main, ...others] = interfaces;
    const atSameAddress = others
      .filter(({ url }) => url.value === main!.url.value)
      .map(({ bindingName }) => bindingName);
    const named = [root.at("transport").text, root.at("protocolBinding").text, ...atSameAddress].map(coreBindingOf);
    const likely = named.includes("JSONRPC") ? "JSONRPC" : (named.find(Boolean) ?? "JSONRPC");
    report({
      at: place,
      message: `\`preferredTransport\` is ${place.exists ? "empty" : "missing"}, so clients assume that \`url\` speaks JSONRPC. Write the transport out.`,
      fix: () => ({
        title: `Add "preferredTransport": "${likely}"`,
        changes: [set(place, likely)],
        isSuggested: likely !== "JSONRPC",
      }),
    });
  },
};
