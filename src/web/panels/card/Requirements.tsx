import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import {
  type Requirement,
  type RequirementList,
  requirementListsOf,
  scopeListOf,
} from "../../../core/card/requirements.ts";
import { capitalised } from "../../../core/common/words.ts";
import type { Place } from "../../../core/json/place.ts";
import { describeRequirements } from "../../../core/security/describe.ts";
import { detailsOf, unreadSecurityOf } from "../../../core/security/details.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Details } from "./Details.tsx";
import { CardText, Caveat, Chips, Jump } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

/** What a card or a skill asks of callers, in each field that it uses to say so. */
export function Requirements({ card, owner }: { card: Card; owner: Place }): ReactNode {
  const lists = requirementListsOf(owner, card.version).filter(({ entries }) => entries.length > 0);
  // The two halves of a hybrid mostly say the same.
  const [first, second] = lists.map(({ entries }) => describeRequirements(card, entries));
  return (
    <>
      {(card.isHybrid && first === second ? lists.slice(0, 1) : lists).map((list) => (
        <List key={list.version} card={card} list={list} />
      ))}
      <Paged items={unreadSecurityOf(card, owner)} className={layouts.boxes}>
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
  // The sentence cuts long lists short. The full list renders only when opened, as every skill may have one.
  const [isOpen, setOpen] = useState(false);
  const isForeign = version !== card.version;
  const hasMoreToSay =
    card.schemes.length > 1 || entries.some(({ required }) => required.some(({ scopes }) => scopes.length > 1));
  return (
    <div>
      <p className={typography.lead}>
        {isForeign && card.isHybrid && `For ${version} clients: `}
        <Jump to={place}>
          <CardText>{`${capitalised(describeRequirements(card, entries))}.`}</CardText>
        </Jump>
      </p>
      {isForeign && !card.isHybrid && (
        <Caveat>{`${place.label} is a field of A2A ${version}, so ${card.version} clients may skip it.`}</Caveat>
      )}
      {hasMoreToSay && (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Required schemes and scopes</summary>
          <Paged items={isOpen ? entries : []} className={layouts.boxes}>
            {(entry, index) => <Alternative entry={entry} isFirst={index === 0} />}
          </Paged>
        </details>
      )}
    </div>
  );
}

function Alternative({ entry: { place, required }, isFirst }: { entry: Requirement; isFirst: boolean }): ReactNode {
  return (
    <li>
      {required.length === 0 && <CardText>{`${isFirst ? "" : "or "}${place.text ?? "no sign-in"}`}</CardText>}
      <Paged items={required}>
        {(scheme, index) => (
          <li className={layouts.detail}>
            <Jump to={scheme.place}>
              <span className={typography.muted}>{index > 0 ? "and " : !isFirst && "or "}</span>
              <CardText>{scheme.name}</CardText>
            </Jump>
            {scheme.scopes.length > 0 && <Chips at={scopeListOf(scheme.place)} />}
          </li>
        )}
      </Paged>
    </li>
  );
}
