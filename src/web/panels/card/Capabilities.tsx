import type { ReactNode } from "react";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../../../core/card/card.ts";
import { capitalised } from "../../../core/common/words.ts";
import type { Place } from "../../../core/json/place.ts";
import { Status } from "../../ui/Mark.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { isMisnamed, Misnamed } from "./Misnamed.tsx";
import { Jump, Value } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./Capabilities.module.css";

export function Capabilities({ card }: { card: Card }): ReactNode {
  const capabilities = card.root.field("capabilities");
  return (
    <section>
      <h2>Capabilities</h2>
      <ul className={styles.flags}>
        {CAPABILITY_FLAGS.map((flag) => (
          <li key={flag}>
            <Flag card={card} at={flagOf(card, flag)} title={capitalised(CAPABILITY_TITLES[flag])} />
          </li>
        ))}
      </ul>
      <Misnamed card={card} places={[capabilities, ...capabilities.members()]} />
      <Paged items={card.extensions} className={layouts.boxes}>
        {(extension) => (
          <li>
            <Jump to={extension}>
              <strong>
                {extension.field("required").value === true ? "Required extension" : "Optional extension"}
              </strong>
              <span className={typography.mono}>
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

function Flag({ card, at, title }: { card: Card; at: Place; title: string }): ReactNode {
  const isSkipped = at.isSet && [at, at.parent!].some((place) => isMisnamed(card, place));
  const doubt = isSkipped ? "misnamed" : at.isSet && typeof at.value !== "boolean" ? "unclear" : undefined;
  return (
    <Jump to={at}>
      <Status tone={doubt ? "warning" : at.value ? "good" : "unknown"}>
        {title}: {doubt ?? (at.value ? "yes" : "no")}
      </Status>
    </Jump>
  );
}
