import { inMemoryCase } from "../../../card/schemes.ts";
import { once } from "../../../common/once.ts";
import { code, series } from "../../../common/words.ts";
import { splitSchemes } from "../../../fixes/split-schemes.ts";
import { isObject } from "../../../json/value.ts";
import type { Rule } from "../../rule.ts";
import { AUTHORIZATION_CODE, CLIENT_CREDENTIALS, oauth, requiring } from "../../samples.ts";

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
    const crowded = oauthSchemes.filter(
      (scheme) => card.traits.hasOneFlowPerScheme && scheme.form!.shape !== "typed" && scheme.flows.length > 1,
    );
    const fix = once(() => (card.isHybrid ? undefined : splitSchemes(card, crowded)));
    for (const scheme of crowded) {
      const flows = scheme.form!.body.field("flows");
      const names = series(scheme.flows.map(({ name }) => code(name)));
      report({
        at: flows,
        fix,
        message: `${flows.label} holds ${names}, and ${card.version} allows one, so clients lose the rest or refuse the card. Define a scheme for each flow.`,
      });
    }
    for (const scheme of oauthSchemes) {
      const flows = scheme.form!.body.field("flows");
      if (scheme.flows.length > 0 || inMemoryCase(flows.at("flow"))) continue;
      report({
        at: flows,
        severity: card.traits.hasOneFlowPerScheme ? "error" : "warning",
        message: `${flows.label} holds no flow that clients know, so they cannot get a token. Add \`authorizationCode\` or \`clientCredentials\`.`,
      });
    }
  },
};
