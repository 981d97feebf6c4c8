import { memo, type ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { salvageCard } from "../../../core/card/salvage.ts";
import { editBetween } from "../../../core/json/edits.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { isReadable } from "../../analysis/useAnalysis.ts";
import { useCard } from "../../analysis/useCard.ts";
import { Status } from "../../ui/Mark.tsx";
import { Capabilities } from "./Capabilities.tsx";
import { Interfaces } from "./Interfaces.tsx";
import { Field, Row, WebLink } from "./parts.tsx";
import { Security } from "./Security.tsx";
import { Skills } from "./Skills.tsx";

interface Props {
  analysis: Analysis;
  /** The same, unless the text is no card now. */
  lastReadable?: Analysis;
}

/** What to show for a text that is no card: the last readable one in mid-edit, or else whatever can be made out. */
function standIn(text: string, last: Card | undefined): { card?: Card; caveat?: string } {
  const edit = last && editBetween(last.json, text);
  const isMidEdit = edit && edit.end - edit.start < last.json.length / 2;
  const salvaged = isMidEdit ? undefined : salvageCard(text);
  if (salvaged) return { card: salvaged, caveat: "Clients cannot read this text. This is what can be made out in it." };
  return { card: last, caveat: "The text cannot be read now, so this is the last readable card." };
}

export default memo(function CardView({ analysis, lastReadable }: Props): ReactNode {
  const last = useCard(lastReadable);
  const { card, caveat } = isReadable(analysis) ? { card: last } : standIn(analysis.text, last);
  if (!card) return <p className="empty">The text is not a card. Problems says why.</p>;
  return (
    <div className="sections">
      {caveat && (
        <p className="callout">
          <Status tone="warning">{caveat}</Status>
        </p>
      )}
      <Identity card={card} />
      <Interfaces card={card} />
      <Capabilities card={card} />
      <Security card={card} predictions={isReadable(analysis) ? analysis.report.clients : []} />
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
          <Field at={provider.hasText() ? provider : provider.field("organization")} missing="not given" />
        </Row>
        {provider.field("url").hasText() && (
          <Row term="Website">
            <WebLink at={provider.field("url")} />
          </Row>
        )}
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
