import { isUri } from "../../../common/urls.ts";
import { repeatsIn } from "../../../common/repeats.ts";
import { quote } from "../../../common/words.ts";
import type { Rule } from "../../rule.ts";

export const extensionUri: Rule<"card"> = {
  id: "extension-uri",
  needs: "card",
  severity: "warning",
  section: "4.6",
  summary: "An extension has no URI, or shares it with another.",
  why: "Clients recognise an extension, and switch it on, by its URI alone.",
  bad: { card: { capabilities: { extensions: [{ description: "Heights in feet." }] } } },
  good: { card: { capabilities: { extensions: [{ uri: "https://example.com/ext/units/v1" }] } } },
  check({ card }, report) {
    const { extensions, traits } = card;
    const uris = extensions.map((extension) => extension.field("uri"));
    for (const uri of uris) {
      // In 0.3 the field is required, and missing-field reports it.
      const isFaulty = typeof uri.value === "string" ? !isUri(uri.value) : !uri.exists && traits.followsProtoJson;
      if (!isFaulty) continue;
      const found = uri.hasText() ? `is ${quote(uri.value)}, which is not a URI` : "is missing";
      report({
        at: uri,
        message: `${uri.label} ${found}, so no client can recognise the extension. Write the URI from its specification.`,
      });
    }
    for (const [uri, first] of repeatsIn(uris, ({ text }) => (text && isUri(text) ? text : undefined))) {
      report({
        at: uri,
        message: `${uri.label} repeats ${first.label}, and clients read only one of the two. Merge them.`,
      });
    }
  },
};
