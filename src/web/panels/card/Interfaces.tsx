import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { LEGACY } from "../../../core/spec/versions.ts";
import { Paged } from "../../ui/Paged.tsx";
import { CardText, Jump, Value } from "./parts.tsx";

export function Interfaces({ card }: { card: Card }): ReactNode {
  return (
    <section>
      <h2>Interfaces, best first</h2>
      {card.allInterfaces.length === 0 && <p className="absent">None, so clients have nowhere to call.</p>}
      <Paged items={card.allInterfaces} className="boxes">
        {({ place, url, bindingName, version, tenant, isListed }, index) => (
          <li>
            <Jump to={place}>
              <span className="headline">
                <strong>
                  {index + 1}. <CardText>{bindingName ?? "No binding"}</CardText>
                </strong>
                <span className="muted">
                  A2A <Value at={version} missing="version not given" />
                  {tenant && <CardText>{` · tenant ${tenant}`}</CardText>}
                  {card.isHybrid && !isListed && ` · for ${LEGACY} clients`}
                </span>
              </span>
              <span className="mono">
                <Value at={url} missing="no address" />
              </span>
            </Jump>
          </li>
        )}
      </Paged>
    </section>
  );
}
