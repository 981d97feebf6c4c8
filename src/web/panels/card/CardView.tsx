import { memo, type ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { Status } from "../../ui/Mark.tsx";
import { Capabilities } from "./Capabilities.tsx";
import { Interfaces } from "./Interfaces.tsx";
import { Field, Row, WebLink } from "./parts.tsx";
import { SignIn } from "./SignIn.tsx";
import { Skills } from "./Skills.tsx";

export default memo(function CardView({ card, isStale }: { card?: Card; isStale: boolean }): ReactNode {
  if (!card) return <p className="empty">The text is not a card yet. Problems says why.</p>;
  return (
    <div className="sheet">
      {isStale && (
        <p className="callout">
          <Status tone="warning">Out of date</Status> The text cannot be read now, so this is the last readable card.
        </p>
      )}
      <Identity card={card} />
      <Interfaces card={card} />
      <Capabilities card={card} />
      <SignIn card={card} />
      <Skills card={card} />
    </div>
  );
});

function Identity({ card: { root } }: { card: Card }): ReactNode {
  const provider = root.field("provider");
  const documentation = root.field("documentationUrl");
  const icon = root.field("iconUrl");
  return (
    <section>
      <h2 className="agent-name">
        <Field at={root.field("name")} missing="No name" />
      </h2>
      <p>
        <Field at={root.field("description")} missing="No description" />
      </p>
      <dl className="rows">
        <Row term="Version">
          <Field at={root.field("version")} missing="not given" />
        </Row>
        <Row term="Provider">
          <Field at={provider.hasText() ? provider : provider.field("organization")} missing="not given" />{" "}
          {provider.field("url").hasText() && <WebLink at={provider.field("url")} />}
        </Row>
        {documentation.hasText() && (
          <Row term="Documentation">
            <WebLink at={documentation} />
          </Row>
        )}
        {icon.hasText() && (
          <Row term="Icon">
            <WebLink at={icon} />
          </Row>
        )}
      </dl>
    </section>
  );
}
