import { addressFault } from "../../../card/address-fault.ts";
import { coreBindingOf } from "../../../card/interfaces.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointQuery: Rule<"card"> = {
  id: "endpoint-query",
  needs: "card",
  severity: "warning",
  summary: "An HTTP+JSON endpoint has a query or a fragment.",
  why: "The JS client joins each operation's path to the endpoint as text. After a ? or a #, that path becomes part of the query or fragment, and the call reaches no route.",
  fixes: "suggested",
  bad: { card: serving({ url: "https://tides.example.com/rest?region=eu", protocolBinding: "HTTP+JSON" }) },
  good: { card: serving({ url: "https://tides.example.com/eu/rest", protocolBinding: "HTTP+JSON" }) },
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const { url, bindingName } = entry;
      const text = url.text ?? "";
      const end = text.search(/[?#]/);
      if (end < 0 || coreBindingOf(bindingName) !== "HTTP+JSON" || addressFault(entry)) continue;
      report({
        at: url,
        blocksCalls: true,
        message: `${url.label} has a ${text[end] === "?" ? "query" : "fragment"}, and clients add each operation's path after it, so calls reach no route. Move what it says into the path, or declare a key as a security scheme.`,
        fix: () => replaceWith(url, text.slice(0, end), true),
      });
    }
  },
};
