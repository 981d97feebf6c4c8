import type { ReactNode } from "react";
import { type Detail, shownValue } from "../../../core/card/security-details.ts";
import type { Place } from "../../../core/json/place.ts";
import { Paged } from "../../ui/Paged.tsx";
import { CardText, Jump } from "./parts.tsx";

export function Details({ details, noteOn }: { details: Detail[]; noteOn?: (place: Place) => ReactNode }): ReactNode {
  return (
    <Paged items={details}>
      {({ title, place }) => (
        <li className="detail">
          <span className="muted">
            <CardText>{title}</CardText>
          </span>
          <div>
            <Jump to={place}>
              <CardText>{shownValue(place) || "none"}</CardText>
            </Jump>
            {noteOn?.(place)}
          </div>
        </li>
      )}
    </Paged>
  );
}
