import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { Interface } from "../../../core/card/interfaces.ts";
import { LEGACY } from "../../../core/spec/versions.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Misnamed } from "./Misnamed.tsx";
import { CardText, Caveat, Jump, Value } from "./parts.tsx";
import { skippedAddressesOf } from "./skipped-addresses.ts";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

/** A 0.3 card lists its main address again among the others, and a hybrid lists it in both halves. */
function distinct(interfaces: Interface[]): Interface[] {
  const keys = new Set<string>();
  return interfaces.filter(({ key }) => keys.size < keys.add(key).size);
}

export function Interfaces({ card }: { card: Card }): ReactNode {
  const interfaces = distinct(card.allInterfaces);
  const skipped = skippedAddressesOf(card);
  return (
    <section>
      <h2>{interfaces.length > 1 ? "Addresses, best first" : "Address"}</h2>
      {interfaces.length === 0 && (
        <p className={typography.absent}>
          {skipped.length > 0 ? "None that clients read." : "None, so clients have nowhere to call."}
        </p>
      )}
      <Misnamed card={card} places={card.interfaces[0]?.isListed ? [card.root.field("supportedInterfaces")] : []} />
      <Paged items={interfaces} className={layouts.boxes}>
        {({ place, url, binding, bindingName, version, tenant, isListed }) => (
          <li>
            <Jump to={place}>
              <strong className={typography.mono}>
                <Value at={url} missing="no address" />
              </strong>
              <span className={typography.muted}>
                <CardText>{bindingName ?? "No binding"}</CardText> · A2A{" "}
                <Value at={version} missing="version not given" />
                {tenant && <CardText>{` · tenant ${tenant}`}</CardText>}
                {card.isHybrid && !isListed && ` · for ${LEGACY} clients`}
              </span>
            </Jump>
            <Misnamed card={card} places={[url, binding, version, place.field("tenant")]} />
          </li>
        )}
      </Paged>
      <Paged items={skipped} className={layouts.boxes}>
        {(place) => (
          <li>
            <Jump to={place}>
              <span className={typography.mono}>
                <CardText>{place.value}</CardText>
              </span>
            </Jump>
            <Caveat>{`Clients skip this address: they do not read ${place.label}.`}</Caveat>
          </li>
        )}
      </Paged>
    </section>
  );
}
