import { type MembersSet, membersSetIn } from "../../../card/one-of.ts";
import { inMemoryCase, type Scheme } from "../../../card/schemes.ts";
import { once } from "../../../common/once.ts";
import { code, series } from "../../../common/words.ts";
import { splitSchemes } from "../../../fixes/split-schemes.ts";
import type { Place } from "../../../json/place.ts";
import { isObject } from "../../../json/value.ts";
import type { Rule } from "../../rule.ts";
import { AUTHORIZATION_CODE, CLIENT_CREDENTIALS, oauth, requiring } from "../../samples.ts";

const flowsOf = ({ form }: Scheme): Place => form!.body.field("flows");

export const oauthFlows: Rule<"card"> = {
  id: "oauth-flows",
  needs: "card",
  severity: "error",
  section: "4.5.7",
  summary: "An OAuth scheme has no flow, or in 1.0 more than one.",
  why: "1.0 holds one flow in a scheme, and its parsers keep one or refuse the card. Two flows are two schemes, offered as alternatives. 0.3 allows any number, so there an empty set is a warning.",
  fixes: "suggested",
  bad: { card: requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS, authorizationCode: AUTHORIZATION_CODE })) },
  good: { card: requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS })) },
  check({ card }, report) {
    const oauthSchemes = card.schemes.filter(
      ({ form }) => form?.kind === "oauth2" && isObject(form.body.field("flows").value),
    );
    // A flow in the JS SDK's in-memory form is reported by `scheme-shape`.
    const judged = oauthSchemes.filter((scheme) => !inMemoryCase(flowsOf(scheme).at("flow")));
    const holding = (members: MembersSet): Scheme[] =>
      judged.filter((scheme) => membersSetIn("OAuthFlows", flowsOf(scheme)) === members);
    const crowded = card.traits.hasOneFlowPerScheme
      ? holding("several").filter(({ form }) => form!.shape !== "typed")
      : [];
    const fix = once(() => (card.isHybrid ? undefined : splitSchemes(card, crowded)));
    for (const scheme of crowded) {
      const flows = flowsOf(scheme);
      const names = series(scheme.flows.map(({ name }) => code(name)));
      report({
        at: flows,
        fix,
        message: `${flows.label} holds ${names}, and ${card.version} allows one, so clients lose the rest or refuse the card. Define a scheme for each flow.`,
      });
    }
    for (const scheme of holding("none")) {
      const flows = flowsOf(scheme);
      report({
        at: flows,
        severity: card.traits.hasOneFlowPerScheme ? "error" : "warning",
        message: `${flows.label} holds no flow that clients know, so they cannot get a token. Add \`authorizationCode\` or \`clientCredentials\`.`,
      });
    }
  },
};
