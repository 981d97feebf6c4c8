import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import { describeRequirements } from "../../../core/card/describe-security.ts";
import {
  type Requirement,
  type RequirementList,
  requirementListsOf,
  scopeListOf,
} from "../../../core/card/requirements.ts";
import { detailsOf, unreadSecurityOf } from "../../../core/card/security-details.ts";
import type { Place } from "../../../core/json/place.ts";
import { capitalised } from "../../../core/words.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Details } from "./Details.tsx";
import { CardText, Caveat, Chips, Jump } from "./parts.tsx";

/** What a card or a skill asks of callers, in each field that it uses to say so. */
export function Requirements({ card, owner }: { card: Card; owner: Place }): ReactNode {
  const lists = requirementListsOf(owner, card.version).filter(({ entries }) => entries.length > 0);
  return (
    <>
      {lists.map((list) => (
        <List key={list.version} card={card} list={list} />
      ))}
      <Paged items={unreadSecurityOf(card, owner)} className="boxes">
        {(place) => (
          <li>
            <Caveat>{`Stated in ${place.label} in a form that today's clients skip.`}</Caveat>
            <Details details={detailsOf(place)} />
          </li>
        )}
      </Paged>
    </>
  );
}

function List({ card, list: { place, version, entries } }: { card: Card; list: RequirementList }): ReactNode {
  // The sentence cuts long lists short. The whole is drawn only on request, as every skill may have one.
  const [isOpen, setOpen] = useState(false);
  const isForeign = version !== card.version;
  return (
    <div>
      <p className="lead">
        {isForeign && card.isHybrid && `For ${version} clients: `}
        <Jump to={place}>
          <CardText>{`${capitalised(describeRequirements(card, entries))}.`}</CardText>
        </Jump>
      </p>
      {isForeign && !card.isHybrid && (
        <Caveat>{`${place.label} is a field of A2A ${version}, so ${card.version} clients may skip it.`}</Caveat>
      )}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Required schemes and scopes</summary>
        <Paged items={isOpen ? entries : []} className="boxes">
          {(entry, index) => <Alternative entry={entry} isFirst={index === 0} />}
        </Paged>
      </details>
    </div>
  );
}

function Alternative({ entry: { place, required }, isFirst }: { entry: Requirement; isFirst: boolean }): ReactNode {
  return (
    <li>
      {required.length === 0 && <CardText>{`${isFirst ? "" : "or "}${place.text ?? "no sign-in"}`}</CardText>}
      <Paged items={required}>
        {(scheme, index) => (
          <li className="detail">
            <Jump to={scheme.place}>
              <span className="muted">{index > 0 ? "and " : !isFirst && "or "}</span>
              <CardText>{scheme.name}</CardText>
            </Jump>
            {scheme.scopes.length > 0 && <Chips at={scopeListOf(scheme.place)} />}
          </li>
        )}
      </Paged>
    </li>
  );
}
