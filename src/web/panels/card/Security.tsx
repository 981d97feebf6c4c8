import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { describeScheme, FLOW_TITLES, securityOf } from "../../../core/card/describe-security.ts";
import type { Scheme } from "../../../core/card/schemes.ts";
import { capitalised, series } from "../../../core/words.ts";
import { Paged } from "../../ui/Paged.tsx";
import { CardText, Jump } from "./parts.tsx";

export function Security({ card }: { card: Card }): ReactNode {
  const security = securityOf(card, card.root);
  return (
    <section>
      <h2>Sign-in</h2>
      <p className="lead">
        {security ? (
          <Jump to={security.place}>
            <CardText>{`${capitalised(security.sentence)}.`}</CardText>
          </Jump>
        ) : (
          "The card as a whole asks for none."
        )}
      </p>
      <Paged items={card.schemes} className="boxes">
        {(scheme) => (
          <li>
            <Jump to={scheme.place}>
              <span className="headline">
                <strong>
                  <CardText>{scheme.name}</CardText>
                </strong>
                <CardText>{capitalised(describeScheme(scheme))}</CardText>
              </span>
              {detailsOf(scheme).map((detail, index) => (
                <span key={index} className="muted">
                  <CardText>{detail}</CardText>
                </span>
              ))}
            </Jump>
          </li>
        )}
      </Paged>
    </section>
  );
}

function detailsOf(scheme: Scheme): string[] {
  const flows = scheme.flows.map(({ name, place }) => {
    const address = place.field("tokenUrl").text ?? place.field("authorizationUrl").text;
    const scopes = place.field("scopes").members();
    const offer = scopes.length > 0 ? `, with ${series(scopes.map((scope) => scope.name))}` : "";
    return `${capitalised(FLOW_TITLES.get(name) ?? name)} flow${address ? ` at ${address}` : ""}${offer}`;
  });
  const notes = ["openIdConnectUrl", "description"].flatMap((name) => scheme.form?.body.field(name).text ?? []);
  return [...flows, ...notes];
}
