import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { ClientPrediction } from "../../../core/clients/prediction.ts";
import { series } from "../../../core/common/words.ts";
import { PlaceSet } from "../../../core/json/place-set.ts";
import { securityOf } from "../../../core/security/describe.ts";
import { unreadSecurityOf } from "../../../core/security/details.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Misnamed } from "./Misnamed.tsx";
import { Requirements } from "./Requirements.tsx";
import { SchemeBox } from "./SchemeBox.tsx";
import { Caveat } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

export function Security({ card, predictions }: { card: Card; predictions: ClientPrediction[] }): ReactNode {
  const stated = securityOf(card, card.root)?.sentence;
  const isUnread = unreadSecurityOf(card, card.root).length > 0;
  const unknown = new PlaceSet();
  for (const { place } of card.unknownKeys) unknown.add(place);
  return (
    <section>
      <h2>Sign-in</h2>
      {!stated && !isUnread && <p className={typography.lead}>The card as a whole asks for none.</p>}
      <Requirements card={card} owner={card.root} />
      {otherViews(predictions, stated ?? "no sign-in").map(([summary, clients]) => (
        <Caveat
          key={summary}
        >{`${series(clients)} ${clients.length === 1 ? "sees" : "see"} instead: ${summary}.`}</Caveat>
      ))}
      <Misnamed card={card} places={[card.root.field("securitySchemes")]} />
      <Paged items={card.schemes} className={layouts.boxes}>
        {(scheme) => <SchemeBox card={card} scheme={scheme} unknown={unknown} />}
      </Paged>
    </section>
  );
}

/** What clients make of the requirements where that is not what the card states, each with the clients' names. */
function otherViews(predictions: ClientPrediction[], stated: string): [summary: string, clients: string[]][] {
  const views = new Map<string, string[]>();
  for (const { name, signIn: seen } of predictions) {
    if (seen && seen.summary !== stated) views.set(seen.summary, [...(views.get(seen.summary) ?? []), name]);
  }
  return [...views];
}
