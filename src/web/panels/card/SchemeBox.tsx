import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { describeScheme } from "../../../core/card/describe-security.ts";
import type { Scheme } from "../../../core/card/schemes.ts";
import { schemeDetails, shownValue } from "../../../core/card/security-details.ts";
import type { PlaceSet } from "../../../core/json/place-set.ts";
import type { Place } from "../../../core/json/place.ts";
import { capitalised } from "../../../core/words.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Details } from "./Details.tsx";
import { CardText, Caveat, Jump } from "./parts.tsx";

interface Props {
  card: Card;
  scheme: Scheme;
  /** The keys that the card's version does not define. */
  unknown: PlaceSet;
}

export function SchemeBox({ card, scheme, unknown }: Props): ReactNode {
  const { fields, flows } = schemeDetails(scheme);
  const noteOn = (place: Place): ReactNode =>
    unknown.has(place) && <Caveat>{`Not a field of A2A ${card.version}, so clients may skip it.`}</Caveat>;
  return (
    <li>
      <Jump to={scheme.place}>
        <span className="headline">
          <strong>
            <CardText>{scheme.name}</CardText>
          </strong>
          <CardText>{capitalised(describeScheme(scheme))}</CardText>
        </span>
      </Jump>
      <Details details={fields} noteOn={noteOn} />
      {card.traits.hasOneFlowPerScheme && !card.isHybrid && scheme.flows.length > 1 && (
        <Caveat>{`A2A ${card.version} allows one flow in a scheme. Clients keep one of these, or refuse the card.`}</Caveat>
      )}
      <Paged items={flows} className="stack">
        {({ title, place, fields: flowFields, scopes }) => (
          <li className="flow stack">
            <Jump to={place}>
              <strong>
                <CardText>{title}</CardText>
              </strong>
            </Jump>
            {noteOn(place)}
            <Details details={flowFields} noteOn={noteOn} />
            {scopes.length > 0 && <Scopes scopes={scopes} />}
          </li>
        )}
      </Paged>
    </li>
  );
}

function Scopes({ scopes }: { scopes: Place[] }): ReactNode {
  return (
    <div className="detail">
      <span className="muted">Scopes</span>
      <Paged items={scopes}>
        {(scope) => (
          <li>
            <Jump to={scope}>
              {typeof scope.key === "string" && (
                <>
                  <code>
                    <CardText>{scope.key}</CardText>
                  </code>{" "}
                </>
              )}
              <CardText>{shownValue(scope)}</CardText>
            </Jump>
          </li>
        )}
      </Paged>
    </div>
  );
}
