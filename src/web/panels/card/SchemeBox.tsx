import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { Scheme } from "../../../core/card/schemes.ts";
import { capitalised } from "../../../core/common/words.ts";
import type { PlaceSet } from "../../../core/json/place-set.ts";
import type { Place } from "../../../core/json/place.ts";
import { describeScheme } from "../../../core/security/describe.ts";
import { schemeDetails, shownValue } from "../../../core/security/details.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Details } from "./Details.tsx";
import { CardText, Caveat, Jump } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./SchemeBox.module.css";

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
        <span className={layouts.headline}>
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
      <Paged items={flows} className={layouts.stack}>
        {({ title, place, fields: flowFields, scopes }) => (
          <li className={styles.flow}>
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
    <div className={layouts.detail}>
      <span className={typography.muted}>Scopes</span>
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
