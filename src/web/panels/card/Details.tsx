import type { ReactNode } from "react";
import type { Place } from "../../../core/json/place.ts";
import { type Detail, shownValue } from "../../../core/security/details.ts";
import { Paged } from "../../ui/Paged.tsx";
import { CardText, Jump } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

export function Details({ details, noteOn }: { details: Detail[]; noteOn?: (place: Place) => ReactNode }): ReactNode {
  return (
    <Paged items={details}>
      {({ title, place }) => (
        <li className={layouts.detail}>
          <span className={typography.muted}>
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
