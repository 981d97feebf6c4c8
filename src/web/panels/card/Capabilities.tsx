import type { ReactNode } from "react";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../../../core/card/card.ts";
import type { Place } from "../../../core/json/place.ts";
import { capitalised } from "../../../core/words.ts";
import { Status } from "../../ui/Mark.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { Jump, Value } from "./parts.tsx";

export function Capabilities({ card }: { card: Card }): ReactNode {
  return (
    <section>
      <h2>Capabilities</h2>
      <ul className="flags">
        {CAPABILITY_FLAGS.map((flag) => (
          <li key={flag}>
            <Flag at={flagOf(card, flag)} title={capitalised(CAPABILITY_TITLES[flag])} />
          </li>
        ))}
      </ul>
      <Paged items={card.extensions} className="boxes">
        {(extension) => (
          <li>
            <Jump to={extension}>
              <strong>
                {extension.field("required").value === true ? "Required extension" : "Optional extension"}
              </strong>
              <span className="mono">
                <Value at={extension.field("uri")} missing="no URI" />
              </span>
              <Value at={extension.field("description")} missing="" />
            </Jump>
          </li>
        )}
      </Paged>
    </section>
  );
}

function Flag({ at, title }: { at: Place; title: string }): ReactNode {
  const isUnclear = at.isSet && typeof at.value !== "boolean";
  return (
    <Jump to={at}>
      <Status tone={isUnclear ? "warning" : at.value ? "good" : "unknown"}>
        {title}: {isUnclear ? "unclear" : at.value ? "yes" : "no"}
      </Status>
    </Jump>
  );
}
